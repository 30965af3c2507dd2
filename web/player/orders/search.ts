// Asks for a snippet's orders on a worker of their own, so that stepping and typing never wait for a search.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Orders } from 'loopscope';
import { WorkerEngine } from 'loopscope/worker';
import { engine, workers } from '../engine.ts';
import type { Snippet } from '../snippet.ts';

const REMEMBERED = 12;

const searcher = new WorkerEngine();
let known: { snippet: Snippet; orders: Orders }[] = [];
let lastSearch: Promise<unknown> = Promise.resolve();

/** Snippets are never changed in place, and a schedule only picks one of the orders. */
function hasSameOrders(a: Snippet, b: Snippet): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof Snippet)[];
  return keys.every((key) => key === 'schedule' || a[key] === b[key]);
}

const recall = (snippet: Snippet) => known.find((entry) => hasSameOrders(entry.snippet, snippet))?.orders;

async function search(snippet: Snippet, signal?: AbortSignal): Promise<Orders> {
  const { source, ...options } = snippet;
  // Cancelling ends a worker, and with the shared one every run of the page.
  const orders = await (workers.keepToOne ? engine.orders(source, options) : searcher.orders(source, options, signal));
  known = [{ snippet, orders }, ...known.slice(0, REMEMBERED)];
  return orders;
}

/** Searches take turns, so two that ask about one snippet share the answer. */
export function ordersOf(snippet: Snippet, signal?: AbortSignal): Promise<Orders> {
  const result = lastSearch.then(() => recall(snippet) ?? search(snippet, signal));
  lastSearch = result.catch(() => undefined);
  return result;
}

/** The orders of whichever snippet an element last asked about. It drops a search that is no longer wanted. */
export class OrdersController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #snippet: Snippet | undefined;
  #result: Orders | 'failed' | undefined;
  #searching: AbortController | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.of(undefined);
  }

  /** Undefined until the search has ended, when the element is drawn again. */
  of(snippet: Snippet | undefined): Orders | 'failed' | undefined {
    if (snippet && this.#snippet && hasSameOrders(snippet, this.#snippet)) return this.#result;
    this.#searching?.abort();
    this.#snippet = snippet;
    this.#result = snippet && recall(snippet);
    if (snippet && !this.#result) void this.#search(snippet);
    return this.#result;
  }

  async #search(snippet: Snippet): Promise<void> {
    const { signal } = (this.#searching = new AbortController());
    const result = await ordersOf(snippet, signal).catch(() => 'failed' as const);
    if (signal.aborted) return;
    this.#result = result;
    this.#host.requestUpdate();
  }
}

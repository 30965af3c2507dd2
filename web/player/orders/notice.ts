// <loopscope-orders-notice>: says under the console whether the output can vary, and marks the step at which orders part.
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Orders } from 'loopscope';
import type { ViewContext } from '../context.ts';
import { isAtEnd } from '../playback.ts';
import { controls } from '../theme.ts';
import { count, sentence } from '../wording.ts';
import { orderOnShow, printedBy } from './outputs.ts';
import { OrdersController } from './search.ts';

const SEED_COUNT = 2 ** 32;

interface Parting {
  /** In the run on show. */
  step: number;
  reason: string;
}

/** A small console has room only for the first sentence, which says what happens. */
function partingView(reason: string): TemplateResult {
  const end = reason.lastIndexOf('. ') + 1 || reason.length;
  return html`<strong>The orders part.</strong> ${sentence(reason.slice(0, end))}
    <span class="cause">${sentence(reason.slice(end))}</span>`;
}

export class OrdersNotice extends LitElement {
  static override properties = { context: { attribute: false } };
  static override styles = [
    controls,
    css`
      :host {
        display: block;
        flex: none;
      }
      .notice {
        --hue: var(--task);
        padding: 4px 6px 4px 9px;
        gap: 2px 6px;
        & p {
          flex-basis: 120px;
        }
      }
      .parting {
        background: color-mix(in srgb, var(--mark) 60%, var(--surface));
      }
      .hint {
        padding: 3px 12px;
        border-top: 1px solid var(--sunken);
      }
      @container (width < 700px) or (height < 540px) {
        .notice,
        .hint {
          font-size: 11.5px;
          line-height: 1.25;
        }
        .cause {
          display: none;
        }
        button {
          min-height: 24px;
          padding-block: 0;
          font-size: 12px;
        }
      }
    `,
  ];

  declare context: ViewContext;
  readonly #orders = new OrdersController(this);
  #partings: Parting[] = [];

  #roll(): void {
    const { snippet } = this.context.moment;
    this.context.revise({ ...snippet, seed: ((snippet.seed ?? 0) + 1) % SEED_COUNT, schedule: undefined });
  }

  /** On the default order, each of the others parts from it. Any other has one parting, its own. */
  #partingsOf({ orders }: Orders): Parting[] {
    const { index, exact } = orderOnShow(orders, this.context);
    if (!exact) return [];
    if (index > 0) return [orders[index]?.parting ?? []].flat();
    return orders.flatMap(({ parting }, other) =>
      parting ? { step: parting.defaultStep, reason: parting.reason.replace(/^Here/, `In order ${other + 1},`) } : [],
    );
  }

  #variesView(found: Orders): TemplateResult {
    const { orders, complete, random } = found;
    const { index } = orderOnShow(orders, this.context);
    const total = `${complete ? '' : 'at least '}${count(orders.length)}`;
    const which = index < 0 ? `There are ${total} orders.` : `This is order ${count(index + 1)} of ${total}.`;
    const cause = orders.length === 1 ? 'It uses random numbers.' : `${which}${random ? ' It is also random.' : ''}`;
    const parting = this.#partings.find(({ step }) => step === this.context.moment.index);
    return html`<div class="notice ${parting ? 'parting' : ''}">
      <p>${parting ? partingView(parting.reason) : html`<strong>The output can vary.</strong> ${cause}`}</p>
      ${orders.length > 1 ? html`<button @click=${() => this.context.openView('orders')}>See orders</button>` : nothing}
      ${random ? html`<button @click=${() => this.#roll()}>Roll again</button>` : nothing}
    </div>`;
  }

  protected override updated(): void {
    this.context.markPartings([...new Set(this.#partings.map(({ step }) => step))].sort((a, b) => a - b));
  }

  protected override render(): unknown {
    const { moment, concealed } = this.context;
    const hasEnded = moment.run.outcome === 'finished' || moment.run.outcome === 'crashed';
    const found = this.#orders.of(hasEnded && !concealed && this.isConnected ? moment.snippet : undefined);
    this.#partings = typeof found === 'object' ? this.#partingsOf(found) : [];
    if (typeof found !== 'object') return nothing;
    if (found.orders.length > 1 || found.random) return this.#variesView(found);
    if (!isAtEnd(moment) || printedBy(moment.run).length === 0) return nothing;
    return html`<p class="hint">
      ${
        found.complete
          ? 'This order is certain: no race or random number changes it.'
          : 'No other order was found, but Loopscope could not try every timing.'
      }
    </p>`;
  }
}

customElements.define('loopscope-orders-notice', OrdersNotice);

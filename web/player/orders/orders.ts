// <loopscope-orders>: each order that the output can come in, with where it parts from the usual one and why.
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Order, Orders, OutputEntry } from 'loopscope';
import type { ViewContext } from '../context.ts';
import { isAtEnd, type Position } from '../playback.ts';
import { controls } from '../theme.ts';
import { count, countOf, sentence } from '../wording.ts';
import { entryView, excerpt, firstDifference, orderOnShow, outputStyles, printedBy } from './outputs.ts';
import { OrdersController } from './search.ts';

const SHOWN_LINES = 8;

function linesView(printed: OutputEntry[], difference: number): TemplateResult {
  const { indexes, before, after } = excerpt(Math.max(printed.length, difference + 1), difference, SHOWN_LINES);
  const line = (entry: OutputEntry | undefined, differs: boolean) =>
    html`<li class=${differs ? 'differs' : ''}>
      ${differs ? html`<span class="unseen">First difference: </span>` : nothing}
      ${entry ? entryView(entry) : html`<span class="hint">Nothing more</span>`}
    </li>`;
  return html`<ol class="lines">
    ${before ? html`<li class="hint">${before}</li>` : nothing}
    ${indexes.map((index) => line(printed[index], index === difference))}
    ${after ? html`<li class="hint">${after}</li>` : nothing}
  </ol>`;
}

function summaryOf({ orders, complete }: Orders): string {
  const found = countOf(orders.length, 'order');
  if (!complete) return `Loopscope found ${found} before it stopped looking. There may be more.`;
  if (orders.length === 1) return 'Timing does not change the order of this output.';
  return `Timing decides which of these ${found} a real run prints.`;
}

export class OrdersView extends LitElement {
  static override properties = { context: { attribute: false } };
  static override styles = [
    controls,
    outputStyles,
    css`
      .summary {
        padding: 0 12px 6px;
      }
      .orders {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(230px, 100%), 1fr));
        gap: 8px;
        padding: 0 12px 12px;
      }
      .order {
        display: flex;
        flex-direction: column;
        gap: 6px;
        min-width: 0;
        padding: 6px 8px 8px;
        border: 1px solid var(--line);
        border-radius: 8px;
        &[aria-current='true'] {
          border-color: var(--accent);
          box-shadow: 0 0 0 1px var(--accent);
        }
      }
      .top {
        display: flex;
        gap: 6px;
        align-items: center;
      }
      h3 {
        flex: 1;
        margin: 0;
        font-size: 13px;
        font-weight: 600;
        & .hint {
          font-weight: 400;
        }
      }
      .lines {
        border-radius: 6px;
        background: var(--sunken);
        overflow: hidden;
        & li {
          position: relative;
          padding: 1px 8px;
        }
      }
      .reason {
        overflow-wrap: anywhere;
      }
      .part {
        align-self: start;
      }
    `,
  ];

  declare context: ViewContext;
  readonly #orders = new OrdersController(this);

  #show({ schedule }: Order, position: Position): void {
    const { moment, revise } = this.context;
    revise({ ...moment.snippet, schedule: schedule.length > 0 ? schedule : undefined }, position);
  }

  #play(order: Order): void {
    this.#show(order, 0);
    this.context.play();
    this.context.openView(undefined);
  }

  #orderView(orders: Order[], order: Order, index: number, isOnShow: boolean): TemplateResult {
    const rival = orders[index === 0 ? 1 : 0] ?? order;
    const printed = printedBy(order);
    const step = index === 0 ? rival.parting?.defaultStep : order.parting?.step;
    const name = `Order ${count(index + 1)}`;
    const reason = index === 0 ? 'The usual order, in which nothing is early or late.' : order.parting?.reason;
    return html`<li class="order" aria-current=${isOnShow}>
      <div class="top">
        <h3>${name} ${isOnShow ? html`<span class="hint">on show</span>` : nothing}</h3>
        <button aria-label="Play ${name.toLowerCase()}" @click=${() => this.#play(order)}>Play</button>
      </div>
      ${linesView(printed, firstDifference([printed, printedBy(rival)]))}
      ${reason ? html`<p class="reason">${sentence(reason)}</p>` : nothing}
      ${
        step === undefined
          ? nothing
          : html`<button class="part" @click=${() => this.#show(order, step)}>
              Go to step ${count(step + 1)}, where ${index === 0 ? 'order 2' : 'it'} parts
            </button>`
      }
    </li>`;
  }

  protected override render(): TemplateResult {
    const { moment, concealed } = this.context;
    if (concealed && !isAtEnd(moment)) return html`<p class="summary">The orders show at the last step.</p>`;
    const found = this.#orders.of(this.isConnected ? moment.snippet : undefined);
    if (found === 'failed') return html`<p class="summary" role="alert">The search for orders could not start.</p>`;
    if (!found) return html`<p class="summary">Looking for other orders…</p>`;
    const onShow = orderOnShow(found.orders, this.context).index;
    return html`<p class="summary">${summaryOf(found)}</p>
      <ol class="orders">
        ${found.orders.map((order, index) => this.#orderView(found.orders, order, index, index === onShow))}
      </ol>`;
  }
}

customElements.define('loopscope-orders', OrdersView);

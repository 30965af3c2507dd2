// <loopscope-compare>: one snippet's output in the browser, in Node as CommonJS and in Node as a module.
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Orders, OutputEntry } from 'loopscope';
import type { ViewContext } from '../context.ts';
import { isAtEnd } from '../playback.ts';
import type { Snippet } from '../snippet.ts';
import { controls } from '../theme.ts';
import { count, sentence } from '../wording.ts';
import { entryView, excerpt, firstDifference, outputStyles, printedBy } from './outputs.ts';
import { OrdersController } from './search.ts';

const SHOWN_LINES = 200;

const SETTINGS: { title: string; apply: (snippet: Snippet) => Partial<Snippet> }[] = [
  { title: 'Browser', apply: ({ host }) => (host === 'browser' ? {} : { host: 'browser', module: undefined }) },
  { title: 'Node, CommonJS', apply: () => ({ host: 'node', module: false }) },
  { title: 'Node, module', apply: () => ({ host: 'node', module: true }) },
];

interface Column {
  title: string;
  snippet: Snippet;
  found: Orders;
  printed: OutputEntry[];
}

function summaryOf(first: number, inNode: number): string {
  if (first < 0) return 'All three print the same.';
  const later = inNode > first ? ` The two in Node part at line ${count(inNode + 1)}.` : '';
  return `They first differ at line ${count(first + 1)} of the output.${inNode < 0 ? ' The two in Node agree.' : later}`;
}

/** What the output alone does not tell. */
function remarkOn({ found: { orders, complete, random } }: Column): unknown {
  const [usual] = orders;
  if (usual?.diagnosis && (usual.outcome === 'unsupported' || usual.outcome === 'limit'))
    return sentence(usual.diagnosis.message);
  if (orders.length > 1)
    return `A race: the usual one of ${complete ? '' : 'at least '}${count(orders.length)} orders.`;
  return random ? 'One roll of its random numbers.' : nothing;
}

export class CompareView extends LitElement {
  static override properties = { context: { attribute: false } };
  static override styles = [
    controls,
    outputStyles,
    css`
      .summary {
        padding: 0 12px 8px;
      }
      table {
        width: 100%;
        border-collapse: collapse;
        table-layout: fixed;
      }
      th,
      td {
        position: relative;
        padding: 3px 10px;
        border-top: 1px solid var(--sunken);
        text-align: left;
        vertical-align: top;
        &:not(:first-child) {
          border-left: 1px solid var(--line);
        }
        &:first-child {
          width: 4.2em;
          padding-inline: 4px 8px;
          color: var(--muted);
          font: 12px / 1.5 var(--sans);
          text-align: right;
        }
      }
      thead {
        background: var(--sunken);
        & th {
          padding-block: 6px;
          font-weight: 600;
        }
        & div {
          display: flex;
          flex-wrap: wrap;
          gap: 2px 8px;
          align-items: center;
          justify-content: space-between;
        }
        & .hint {
          margin-top: 2px;
          font-weight: 400;
          overflow-wrap: anywhere;
        }
      }
      @container (width < 520px) {
        th,
        td {
          padding-inline: 6px;
          &:first-child {
            width: 2.8em;
          }
        }
        thead th,
        .entry,
        button {
          font-size: 11.5px;
        }
        thead div {
          flex-direction: column;
          align-items: start;
        }
        button {
          padding-inline: 6px;
        }
      }
    `,
  ];

  declare context: ViewContext;
  readonly #searches = SETTINGS.map((setting) => ({ ...setting, orders: new OrdersController(this) }));

  #open(snippet: Snippet): void {
    this.context.revise(snippet, 0);
    this.context.openView(undefined);
  }

  #headView(column: Column): TemplateResult {
    const { title, snippet } = column;
    return html`<th scope="col">
      <div>
        ${title}
        <button aria-label="Step through: ${title}" @click=${() => this.#open(snippet)}>Step through</button>
      </div>
      <p class="hint">${remarkOn(column)}</p>
    </th>`;
  }

  #tableView(columns: Column[]): TemplateResult {
    const outputs = columns.map(({ printed }) => printed);
    const first = firstDifference(outputs);
    const inNode = firstDifference(outputs.slice(1));
    const { indexes, before, after } = excerpt(Math.max(...outputs.map(({ length }) => length)), first, SHOWN_LINES);
    const cell = (entry: OutputEntry | undefined, differs: boolean) =>
      html`<td class=${differs ? 'differs' : ''}>
        ${differs ? html`<span class="unseen">First difference: </span>` : nothing}
        ${entry ? entryView(entry) : differs ? html`<span class="hint">Nothing more</span>` : nothing}
      </td>`;
    const row = (line: number) =>
      html`<tr>
        <th scope="row">${count(line + 1)}</th>
        ${outputs.map((printed, column) => cell(printed[line], line === first || (line === inNode && column > 0)))}
      </tr>`;
    const gap = (text: string | undefined) =>
      text &&
      html`<tr>
        <td></td>
        <td class="hint" colspan="3">${text}</td>
      </tr>`;
    return html`<p class="summary">${summaryOf(first, inNode)}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">Line</th>
            ${columns.map((column) => this.#headView(column))}
          </tr>
        </thead>
        <tbody>
          ${gap(before)} ${indexes.map(row)} ${gap(after)}
        </tbody>
      </table>`;
  }

  protected override render(): TemplateResult {
    const { moment, concealed } = this.context;
    if (concealed && !isAtEnd(moment)) return html`<p class="summary">The outputs show at the last step.</p>`;
    const results = this.#searches.map(({ title, apply, orders }) => {
      const snippet = { ...moment.snippet, ...apply(moment.snippet), schedule: undefined };
      return { title, snippet, found: orders.of(this.isConnected ? snippet : undefined) };
    });
    if (results.some(({ found }) => found === 'failed'))
      return html`<p class="summary" role="alert">The other runs could not start.</p>`;
    const columns = results.flatMap(({ found, ...rest }) =>
      typeof found === 'object' ? { ...rest, found, printed: found.orders.slice(0, 1).flatMap(printedBy) } : [],
    );
    return columns.length < results.length ? html`<p class="summary">Running all three…</p>` : this.#tableView(columns);
  }
}

customElements.define('loopscope-compare', CompareView);

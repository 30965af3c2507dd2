// The Promises view: each promise with its state, value and waiting reactions, joined to those that it hangs on.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Job, PromiseDetail, PromiseRelation } from 'loopscope';
import type { WorkerRun } from 'loopscope/worker';
import { isAtEnd } from '../../playback.ts';
import { count, countOf } from '../../wording.ts';
import { InspectorView, remark, rest, viewStyles } from '../view.ts';
import { chainsOf, rowsOf, type Row } from './rails.ts';
import { promisesStyles } from './styles.ts';

const PROMISE_LIMIT = 40;
const SHOWN_RELATIVES = 4;
const RAIL = { spacing: 16, nodeY: 15, radius: 7 };

const RELATIONS: Record<PromiseRelation, string> = {
  then: 'then on',
  catch: 'catch on',
  finally: 'finally on',
  await: 'awaits',
  follows: 'follows',
  all: 'all of',
  allSettled: 'allSettled of',
  any: 'any of',
  race: 'race of',
};

const MARKS = { pending: '', fulfilled: 'm-3 0 2 2.5 4-5', rejected: 'm-2.5-2.5 5 5m0-5-5 5' };

interface PromiseNode {
  id: number;
  sources: number[];
  promise: PromiseDetail;
}

const railX = (column: number): number => (column + 0.5) * RAIL.spacing;

function railsView({ node, column, arriving, passing, leaving }: Row<PromiseNode>): TemplateResult {
  const [x, y] = [railX(column), RAIL.nodeY];
  const down = (at: number, from: number) => svg`<line x1=${railX(at)} x2=${railX(at)} y1=${from} y2="100%" />`;
  const joins = leaving !== undefined && leaving !== column;
  return html`<svg class="rails" aria-hidden="true">
    ${passing.map((at) => down(at, 0))}
    ${arriving.map((at) => svg`<path d="M${railX(at)} 0Q${railX(at)} ${y} ${x} ${y}" />`)}
    ${joins ? svg`<path d="M${x} ${y}Q${railX(leaving)} ${y} ${railX(leaving)} ${2 * y}" />` : nothing}
    ${leaving === column ? down(column, y) : nothing}
    <g class="node" transform="translate(${x} ${y})">
      <circle r=${RAIL.radius - 1} />
      <path d=${MARKS[node.promise.state]} />
    </g>
  </svg>`;
}

/** "then on `p`", "all of `a` and `b` and 3 more" */
function sourcesText({ sources, counts, name, origin }: PromiseDetail, labels: Map<number, string>): TemplateResult[] {
  const named = sources.filter(({ id }) => labels.has(id)).slice(0, SHOWN_RELATIVES);
  const parts = named.map(({ id, relation }, index) => {
    // The label of an unnamed promise already says "then".
    const words = name === undefined && relation === origin ? 'on' : RELATIONS[relation];
    const lead = relation === named[index - 1]?.relation ? ' and ' : `${index > 0 ? '; ' : ''}${words} `;
    return html`${lead}<code>${labels.get(id)}</code>`;
  });
  const others = counts.sources - named.length;
  if (others === 0) return parts;
  return [
    ...parts,
    html`${named.length > 0 ? ` and ${count(others)} more` : `hangs on ${countOf(others, 'promise')}`}`,
  ];
}

export class PromisesView extends InspectorView<number, PromiseDetail[]> {
  static override properties = { showsInternal: { state: true } };
  static override styles = [viewStyles, promisesStyles];

  declare private showsInternal: boolean | undefined;

  /** The answer that was last scrolled to. */
  #followed: unknown;

  protected question(): number {
    return this.context.moment.index;
  }

  protected ask(run: WorkerRun, step: number): Promise<PromiseDetail[]> {
    return run.promises(step, { limit: PROMISE_LIMIT });
  }

  /** That a promise will never settle is news from the future, until the run has ended. */
  #isStuck({ neverSettles }: PromiseDetail): boolean {
    const { concealed, moment } = this.context;
    return neverSettles && (!concealed || isAtEnd(moment));
  }

  #reaction(job: Job): TemplateResult {
    const { select, point } = this.context;
    return html`<button
      class="reaction"
      title="Why is it waiting?"
      @click=${() => {
        point(null);
        select({ kind: 'job', id: job.id });
      }}
      @pointerenter=${() => point(job.location)}
      @pointerleave=${() => point(null)}
    >
      <small>${job.origin}</small> <code>${job.label}</code>
    </button>`;
  }

  #reactions({ reactions, counts }: PromiseDetail): TemplateResult | typeof nothing {
    if (counts.reactions === 0) return nothing;
    const shown = reactions.slice(0, SHOWN_RELATIVES);
    return html`<div class="reactions">
      <span class="hint">Waiting:</span> ${shown.map((job) => this.#reaction(job))}
      ${rest(counts.reactions - shown.length, 'more', 'more')}
    </div>`;
  }

  #row(row: Row<PromiseNode>, labels: Map<number, string>, step: number): TemplateResult {
    const { promise } = row.node;
    const { state, unhandled, name, origin, line, location, createdStep, settledStep } = promise;
    const isStuck = this.#isStuck(promise);
    const whence =
      promise.counts.sources > 0 ? sourcesText(promise, labels) : name !== undefined && html`<code>${origin}</code>`;
    const notes = [name !== undefined && line > 0 && `line ${line}`, whence, promise.internal && 'internal'].filter(
      Boolean,
    );
    const outcome = html`<span class="badge">${state}</span> <code class="value">${promise.value}</code>`;
    const isNews = step === createdStep || step === settledStep;
    return html`<li class="${state} ${unhandled ? 'unhandled' : ''} ${isStuck ? 'stuck' : ''} ${isNews ? 'news' : ''}">
      ${railsView(row)}
      <div class="promise">
        <div class="identity">
          ${this.stepLink({ step: createdStep, location }, html`<code>${promise.label}</code>`)}
          <span class="hint">${notes.map((note, index) => html`${index > 0 ? ' · ' : ''}${note}`)}</span>
        </div>
        <div class="outcome">
          ${settledStep === undefined ? outcome : this.stepLink({ step: settledStep, location: null }, outcome)}
        </div>
        ${unhandled ? html`<p class="warning"><strong>Unhandled:</strong> nothing is attached to catch it.</p>` : nothing}
        ${isStuck ? html`<p class="warning"><strong>Never settles:</strong> still pending when the program ends.</p>` : nothing}
        ${this.#reactions(promise)}
      </div>
    </li>`;
  }

  #chain(chain: PromiseNode[], labels: Map<number, string>, step: number): TemplateResult {
    const rows = rowsOf(chain);
    const columns = 1 + Math.max(...rows.map(({ column }) => column));
    return html`<ol class="chain" .style=${`--rails: ${columns * RAIL.spacing}px`}>
      ${repeat(
        rows,
        ({ node }) => node.id,
        (row) => this.#row(row, labels, step),
      )}
    </ol>`;
  }

  #internalSwitch(size: number): TemplateResult | typeof nothing {
    if (size === 0) return nothing;
    return html`<button class="quiet" @click=${() => (this.showsInternal = !this.showsInternal)}>
      ${this.showsInternal ? 'Hide' : 'Show'} ${countOf(size, 'internal promise')}
    </button>`;
  }

  protected draw(promises: PromiseDetail[], step: number): TemplateResult {
    if (promises.length === 0) return remark('No promise has been made so far.');
    const needed = new Set(promises.flatMap(({ internal, sources }) => (internal ? [] : sources.map(({ id }) => id))));
    const matters = ({ id, internal, unhandled }: PromiseDetail) => !internal || unhandled || needed.has(id);
    const shown = promises.filter((promise) => this.showsInternal === true || matters(promise));
    const labels = new Map(shown.map(({ id, label }) => [id, label]));
    const nodes = shown.map((promise) => ({ id: promise.id, sources: promise.sources.map(({ id }) => id), promise }));
    const total = this.context.moment.step?.counts.promises ?? 0;
    return html`<div class="sheet">
      ${rest(total - promises.length, 'earlier promise')}
      ${chainsOf(nodes).map((chain) => this.#chain(chain, labels, step))}
      ${this.#internalSwitch(promises.filter((promise) => !matters(promise)).length)}
    </div>`;
  }

  /** Keeps the promise that the step is about in sight, without scrolling the page around the player. */
  protected override updated(): void {
    if (this.answer.last === this.#followed) return;
    this.#followed = this.answer.last;
    const sheet = this.renderRoot.querySelector('.sheet');
    const row = this.renderRoot.querySelector('.news') ?? this.renderRoot.querySelector('.unhandled');
    if (!sheet || !(row instanceof HTMLElement)) return;
    const lowest = row.offsetTop + row.offsetHeight + 8 - sheet.clientHeight;
    sheet.scrollTop = Math.min(row.offsetTop - 8, Math.max(sheet.scrollTop, lowest));
  }
}

customElements.define('loopscope-promises', PromisesView);

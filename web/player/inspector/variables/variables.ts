// The Variables view: the scopes and `this` of one frame, and the objects on the heap that they refer to.
import { html, nothing, type TemplateResult } from 'lit';
import type { Step, Variables } from 'loopscope';
import type { WorkerRun } from 'loopscope/worker';
import type { Selection } from '../../context.ts';
import { InspectorView, rest, viewStyles } from '../view.ts';
import { drawArrows } from './arrows.ts';
import { groupOf, layOut, THIS, type Group } from './heap.ts';
import { cardsView, scopeView, type Drawing } from './slots.ts';
import { variablesStyles } from './styles.ts';
import { Twin } from './twin.ts';

const LIMIT = 50;
const LARGER_LIMIT = 250;

interface Question {
  step: number;
  frame: number | undefined;
  open: number[];
  openLimit: number;
}

interface FrameChoice {
  id: number;
  name: string;
  note: string;
  isParked: boolean;
}

/** The frames that run the snippet's code: those on the stack from the top down, then those at rest. */
function choicesAt(step: Step | undefined): FrameChoice[] {
  const onStack = step?.stack.filter(({ native, library }) => !native && library === undefined).reverse() ?? [];
  return [
    ...onStack.map(({ id, name, line }) => ({ id, name, note: `line ${line}`, isParked: false })),
    ...(step?.parked ?? []).map(({ id, name, line }) => ({ id, name, note: `paused, line ${line}`, isParked: true })),
  ];
}

function scopesOf({ frames, globals }: Variables, frameId: number | undefined): Group[] {
  const frame = frames.find(({ id }) => id === frameId);
  const hasAny = ({ count }: Group) => count > 0;
  const own = (frame?.scopes ?? []).map(groupOf).filter(hasAny);
  const receiver: Group[] = frame?.this
    ? [{ title: THIS, slots: [{ name: THIS, kind: 'this', value: frame.this }], count: 1 }]
    : [];
  return [...own, ...receiver, ...globals.map(groupOf).filter(hasAny)];
}

export class VariablesView extends InspectorView<Question, Variables> {
  static override properties = { pointed: { state: true } };
  static override styles = [viewStyles, variablesStyles];

  declare private pointed: number | undefined;

  readonly #twin = new Twin(this);
  readonly #resizing = new ResizeObserver(() => this.updated());
  readonly #open = new Set<number>();
  #openLimit = LIMIT;
  /** The id of the frame that the reader chose. While there is no such frame, the top one shows. */
  #chosen: number | undefined;
  #run: WorkerRun | undefined;
  #selection: Selection | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizing.disconnect();
  }

  #takeContext(): void {
    const { moment, selection } = this.context;
    if (moment.run !== this.#run) {
      this.#open.clear();
      this.#openLimit = LIMIT;
      this.#chosen = undefined;
    }
    if (selection !== this.#selection && selection?.kind === 'frame' && moment.step) {
      this.#chosen = moment.step.stack.at(selection.depth - moment.step.counts.stack)?.id;
    }
    [this.#run, this.#selection] = [moment.run, selection];
  }

  protected question(): Question {
    this.#takeContext();
    const { index, step } = this.context.moment;
    const choices = choicesAt(step);
    const frame = choices.find(({ id }) => id === this.#chosen) ?? choices.find(({ isParked }) => !isParked);
    return { step: index, frame: frame?.id, open: [...this.#open], openLimit: this.#openLimit };
  }

  protected async ask(_: WorkerRun, { step, ...options }: Question): Promise<Variables> {
    const twin = await this.#twin.of(this.context.moment.snippet);
    return twin.variables(step, { ...options, limit: LIMIT });
  }

  #choose(id: number | undefined): void {
    this.#chosen = id;
    this.context.select(undefined);
    this.requestUpdate();
  }

  #framesView(shown: number | undefined): TemplateResult {
    const { step } = this.context.moment;
    const choices = choicesAt(step);
    const button = ({ id, name, note, isParked }: FrameChoice) =>
      html`<button
        class="frame ${isParked ? 'parked' : ''}"
        aria-pressed=${id === shown}
        @click=${() => this.#choose(id)}
      >
        <code>${name}</code> <small>${note}</small>
      </button>`;
    const cut = step ? step.counts.stack + step.counts.parked - step.stack.length - step.parked.length : 0;
    const isPinned = shown !== undefined && shown === this.#chosen;
    return html`<div class="bar">
      <div class="frames" role="group" aria-label="Frames">
        ${step?.counts.stack === 0 ? html`<p class="hint">The stack is empty.</p>` : nothing} ${choices.map(button)}
        ${rest(cut, 'more frame')}
      </div>
      ${isPinned ? html`<button class="quiet" @click=${() => this.#choose(undefined)}>Follow the top frame</button>` : nothing}
    </div>`;
  }

  protected draw(variables: Variables, { frame, open }: Question): TemplateResult {
    const scopes = scopesOf(variables, frame);
    const showMore = () => {
      this.#openLimit = LARGER_LIMIT;
      this.requestUpdate();
    };
    const drawing: Drawing = {
      heap: layOut(scopes, variables.objects, new Set(open)),
      pointed: this.pointed,
      point: (id) => (this.pointed = id),
      toggle: (id) => {
        if (!this.#open.delete(id)) this.#open.add(id);
        this.requestUpdate();
      },
      showMore: this.#openLimit === LIMIT ? showMore : undefined,
    };
    return html`${this.#framesView(frame)}
      <div class="sheet" tabindex="0" role="group" aria-label="Scopes and objects">
        ${scopes.length === 0 ? html`<p class="hint">There are no variables here.</p>` : nothing}
        <div class="memory">
          <div class="scopes">${scopes.map((scope) => scopeView(scope, drawing))}</div>
          ${cardsView(drawing)}
          <svg class="arrows" aria-hidden="true"></svg>
        </div>
      </div>`;
  }

  protected override updated(): void {
    const canvas = this.renderRoot.querySelector<SVGSVGElement>('.arrows');
    if (canvas) drawArrows(canvas);
  }
}

customElements.define('loopscope-variables', VariablesView);

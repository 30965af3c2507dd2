// The Timeline view: tasks, microtasks, phases and frames on virtual time, to zoom into and scrub through.
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { OutputEntry, Span, Timeline, TimelineOptions } from 'loopscope';
import type { WorkerRun } from 'loopscope/worker';
import { iconButton } from '../../icons.ts';
import { milliseconds, sentence } from '../../wording.ts';
import { Answer } from '../answer.ts';
import { InspectorView, viewStyles } from '../view.ts';
import { Camera } from './camera.ts';
import { listenForGestures, stepUnder } from './gestures.ts';
import { describe } from './labels.ts';
import { drawPicture, spansOf, type Scene } from './picture.ts';
import { savePicture } from './save.ts';
import { firstWhere, stepAt, stretchedScale, timeAt, trueScale, type Scale } from './scale.ts';
import { timelineStyles } from './styles.ts';
import { fittingLength, Viewport } from './viewport.ts';
import { ROW_HEIGHT } from './waits.ts';

const SPAN_LIMIT = 120;
/** In pixels: what a lane needs for its other rows. Its waits get the rest. */
const JOBS_HEIGHT = 150;
const MOST_WAIT_ROWS = 8;
const ZOOM_STEP = 2;
const SAVED_WIDTH = { least: 720, most: 12_000 };
const NOTES = {
  stretched: 'Every job gets room. A zigzag marks where time is squeezed.',
  true: 'Most jobs take microseconds, so they are hairlines.',
};

interface Layout {
  overview: Timeline;
  scale: Scale;
  output: OutputEntry[];
  /** The most jobs that one span stands for. */
  crowd: number;
}

const allSpans = ({ lanes }: Timeline): Span[] => lanes.flatMap(spansOf);

export class TimelineView extends InspectorView<TimelineOptions, Timeline> {
  static override properties = { isTrueScale: { state: true }, hovered: { state: true } };
  static override styles = [viewStyles, timelineStyles];

  declare private isTrueScale: boolean;
  /** The first step of the span under the pointer. */
  declare private hovered: number | undefined;

  readonly #camera = new Camera(this);
  /** The part in sight, where the overview has merged jobs. */
  readonly #detail = new Answer(this, (run, options: TimelineOptions) =>
    this.ask(run, { ...options, limit: 3 * SPAN_LIMIT }),
  );
  #layout: Layout | undefined;
  #scene: Scene | undefined;
  #run: WorkerRun | undefined;
  #followed: number | undefined;

  constructor() {
    super();
    this.isTrueScale = false;
  }

  protected question(): TimelineOptions {
    const { concealed, moment } = this.context;
    return concealed ? { to: moment.index } : {};
  }

  protected ask(run: WorkerRun, options: TimelineOptions): Promise<Timeline> {
    return run.timeline({ limit: SPAN_LIMIT, ...options });
  }

  #layOut(overview: Timeline, run: WorkerRun): Layout {
    if (this.#layout?.overview === overview && this.#layout.scale.isTrue === this.isTrueScale) return this.#layout;
    if (run !== this.#run || this.#layout?.scale.isTrue !== this.isTrueScale) {
      this.#camera.reset();
      this.#detail.clear();
    }
    this.#run = run;
    this.#followed = undefined;
    const output = run.output.slice(
      0,
      firstWhere(run.output, ({ step }) => step > overview.lastStep),
    );
    const scale = this.isTrueScale ? trueScale(overview) : stretchedScale(overview, output);
    const crowd = Math.max(1, ...allSpans(overview).map(({ count }) => count));
    return (this.#layout = { overview, scale, output, crowd });
  }

  /** Asks for a little more than is in sight, in round numbers, so that a small move needs no new answer. */
  #spansInSight({ overview, scale, crowd }: Layout, viewport: Viewport, run: WorkerRun): Timeline {
    const share = (viewport.width - viewport.gutter) / viewport.length;
    if (crowd === 1 || share > 0.7) return overview;
    const [left, right] = [viewport.placeAt(viewport.gutter), viewport.placeAt(viewport.width)];
    const grain = 2 ** Math.floor(Math.log2(share / 2));
    const [from, to] = [(Math.floor(left / grain) - 1) * grain, (Math.ceil(right / grain) + 1) * grain];
    this.#detail.want(
      run,
      scale.isTrue
        ? { start: timeAt(scale, from), end: timeAt(scale, to), to: overview.lastStep }
        : { from: stepAt(scale, from), to: stepAt(scale, to) },
    );
    const detail = this.#detail.last?.value;
    const isUsable = detail && !this.#detail.isOverdue && detail.lastStep <= overview.lastStep;
    return isUsable ? detail : overview;
  }

  #scrub(clientX: number): void {
    if (!this.#scene) return;
    const { viewport, shown, overview } = this.#scene;
    const place = viewport.placeAt(Math.max(viewport.gutter, Math.min(viewport.width, this.#camera.xOf(clientX))));
    if (!viewport.scale.isTrue) {
      this.context.seek(stepAt(viewport.scale, place));
      return;
    }
    const known = trueScale(shown);
    const share = (timeAt(viewport.scale, place) - shown.start) / (shown.end - shown.start || 1);
    this.context.seek(Math.min(overview.lastStep, stepAt(known, share)));
  }

  readonly #attach = (canvas: Element | undefined): void => {
    this.#camera.attach(canvas?.parentElement ?? undefined);
    if (!(canvas instanceof HTMLElement) || canvas.dataset.listens) return;
    canvas.dataset.listens = 'true';
    listenForGestures(canvas, {
      scrub: (x) => this.#scrub(x),
      seek: (step) => this.context.seek(step),
      zoom: (factor, x) => this.#camera.zoom(factor, this.#camera.xOf(x)),
    });
  };

  #zoom(factor: number): void {
    const { now, viewport } = this.#scene ?? {};
    const x = now && viewport?.x(now);
    this.#camera.zoom(factor, x);
  }

  /** Left and right go from job to job. The player has the other keys, and the arrows where there is no job to go to. */
  #onKey(event: KeyboardEvent): void {
    if (!this.#scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const { index } = this.context.moment;
    const starts = allSpans(this.#scene.shown)
      .map(({ firstStep }) => firstStep)
      .sort((a, b) => a - b);
    const goTo = (step: number | undefined) => (step === undefined ? undefined : () => this.context.seek(step));
    const zoomIn = () => this.#zoom(ZOOM_STEP);
    const actions: Record<string, (() => void) | undefined> = {
      ArrowLeft: goTo(starts.findLast((step) => step < index)),
      ArrowRight: goTo(starts.find((step) => step > index)),
      '+': zoomIn,
      '=': zoomIn,
      '-': () => this.#zoom(1 / ZOOM_STEP),
      '0': () => this.#camera.fit(),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  get #note(): string {
    return this.isTrueScale ? NOTES.true : NOTES.stretched;
  }

  /** Saves the whole run at a width where its labels fit, or, where jobs are merged or the scale true, what is in sight. */
  #save(): void {
    if (!this.#scene) return;
    const { viewport: seen, shown, overview } = this.#scene;
    const { scale } = seen;
    const width = Math.round(Math.min(SAVED_WIDTH.most, Math.max(SAVED_WIDTH.least, scale.naturalWidth * 1.4 + 100)));
    const isWhole = shown === overview && (!scale.isTrue || seen.length <= fittingLength(seen.width));
    const viewport = isWhole ? new Viewport(scale, width, fittingLength(width), 0) : seen;
    const { view, height } = drawPicture({ ...this.#scene, viewport, now: undefined, waitRows: MOST_WAIT_ROWS });
    savePicture(this.renderRoot, view, viewport.width, height, `Virtual time. ${this.#note}`);
  }

  #toolbar(): TemplateResult {
    const scaleButton = (name: string, isTrue: boolean) =>
      html`<button aria-pressed=${isTrue === this.isTrueScale} @click=${() => (this.isTrueScale = isTrue)}>
        ${name}
      </button>`;
    return html`<div class="toolbar">
      <div class="scales" role="group" aria-label="Scale">
        ${scaleButton('Readable', false)}${scaleButton('To scale', true)}
      </div>
      <p class="hint">${this.#note}</p>
      <button aria-label="Zoom out" title="Zoom out (−)" @click=${() => this.#zoom(1 / ZOOM_STEP)}>−</button>
      <button aria-label="Zoom in" title="Zoom in (+, or Ctrl and the wheel)" @click=${() => this.#zoom(ZOOM_STEP)}>
        +
      </button>
      <button title="Show the whole run (0)" @click=${() => this.#camera.fit()}>Fit</button>
      <button @click=${() => this.#save()}>Save as SVG</button>
    </div>`;
  }

  /** Many systems hide scroll bars, so these are what says that the run goes on. */
  #panButton(name: string, direction: number): TemplateResult | typeof nothing {
    if (!this.#camera.canPan(direction)) return nothing;
    const pan = () => {
      this.#focusRuler();
      this.#camera.pan(direction);
    };
    return iconButton(direction < 0 ? 'back' : 'forward', name, pan);
  }

  #focusRuler(): void {
    this.renderRoot.querySelector<HTMLElement>('.ruler')?.focus({ preventScroll: true });
  }

  protected draw(overview: Timeline): TemplateResult {
    const { index, step } = this.context.moment;
    const run = this.answer.last?.run ?? this.context.moment.run;
    const layout = this.#layOut(overview, run);
    const now = { step: index, time: step?.time ?? 0 };
    this.#camera.frame(layout.scale, layout.crowd);
    if (index !== this.#followed) this.#camera.reveal(layout.scale.of(now));
    this.#followed = index;
    const viewport = this.#camera.viewport(layout.scale);
    const shown = this.#spansInSight(layout, viewport, run);
    const waitRows = Math.max(
      1,
      Math.min(MOST_WAIT_ROWS, Math.floor((this.#camera.height / overview.lanes.length - JOBS_HEIGHT) / ROW_HEIGHT)),
    );
    this.#scene = { agents: run.agents, overview, shown, output: layout.output, now, viewport, waitRows };
    const { view, height } = drawPicture(this.#scene);

    const lane = shown.lanes.find(({ agent }) => agent === step?.agent);
    const current =
      lane && spansOf(lane).findLast(({ firstStep, lastStep }) => firstStep <= index && index <= lastStep);
    const described = allSpans(shown).find(({ firstStep }) => firstStep === this.hovered) ?? current;
    const idle = `No job is running at ${milliseconds(now.time)}.`;
    const why = () => this.context.select({ kind: 'step', step: described?.firstStep ?? index });
    return html`${this.#toolbar()}
      <div class="pans">${this.#panButton('Show earlier', -1)} ${this.#panButton('Show later', 1)}</div>
      <div class="scroller" @keydown=${(event: KeyboardEvent) => this.#onKey(event)}>
        <div
          class="canvas"
          .style=${`width: ${this.#camera.scrollWidth}px; --width: ${viewport.width}px`}
          ${ref(this.#attach)}
          @pointerover=${(event: Event) => (this.hovered = stepUnder(event, 'span'))}
          @pointerleave=${() => (this.hovered = undefined)}
          @pointerup=${() => this.#focusRuler()}
        >
          <div
            class="ruler"
            role="slider"
            tabindex="0"
            aria-label="Job on the timeline"
            aria-valuemin="0"
            aria-valuemax=${overview.lastStep}
            aria-valuenow=${Math.min(index, overview.lastStep)}
            aria-valuetext=${current ? describe(current).replaceAll('`', '') : idle}
          ></div>
          <svg class="picture" width=${viewport.width} height=${height} aria-hidden="true">${view}</svg>
        </div>
      </div>
      <div class="footer">
        <p class="description">${sentence(described ? describe(described) : idle)}</p>
        ${described ? html`<button class="quiet" @click=${why}>Why then?</button>` : nothing}
      </div>`;
  }
}

customElements.define('loopscope-timeline', TimelineView);

// How far the timeline is zoomed and scrolled. A real scroller holds the position, so panning is the browser's own.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Scale } from './scale.ts';
import { fittingLength, PADDING, Viewport } from './viewport.ts';

/** Browsers lay out nothing much wider. */
const LONGEST = 8_000_000;
/** How far a short run is spread before the reader has zoomed. */
const SPREAD = 2.2;
/** A run that needs more pixels than this is first shown whole, without its labels. */
const LONGEST_AT_FIRST = 3000;
const EDGE = 24;
const PAGE = 0.8;

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export class Camera implements ReactiveController {
  height = 300;

  readonly #host: ReactiveControllerHost;
  readonly #resizing = new ResizeObserver(() => this.#measure());
  #scroller: HTMLElement | undefined;
  #width = 600;
  /** The length that the reader chose, in pixels. */
  #chosen: number | undefined;
  #length = 1;
  #longest = 1;
  #offset = 0;
  /** The place to keep in sight, until the reader pans or zooms. */
  #target: number | undefined;
  /** Where the scroller was last seen or put. */
  #scrolled = 0;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  attach(scroller: HTMLElement | undefined): void {
    this.#resizing.disconnect();
    this.#scroller = scroller;
    if (!scroller) return;
    this.#resizing.observe(scroller);
    scroller.onscroll = () => {
      if (scroller.scrollLeft === this.#scrolled) return;
      this.#offset = this.#scrolled = scroller.scrollLeft;
      this.#target = undefined;
      this.#host.requestUpdate();
    };
  }

  hostUpdated(): void {
    if (!this.#scroller || this.#scrolled === this.#offset) return;
    this.#scroller.scrollLeft = this.#offset;
    this.#scrolled = this.#scroller.scrollLeft;
  }

  #measure(): void {
    if (!this.#scroller?.clientWidth) return;
    this.#width = this.#scroller.clientWidth;
    this.height = this.#scroller.clientHeight;
    this.#host.requestUpdate();
  }

  get #fitting(): number {
    return fittingLength(this.#width);
  }

  get scrollWidth(): number {
    return this.#width + Math.max(0, Math.ceil(this.#length - this.#fitting));
  }

  /** A player that is presenting is zoomed, so the pointer's pixels are not the picture's. */
  xOf(clientX: number): number {
    if (!this.#scroller) return 0;
    const { left, width } = this.#scroller.getBoundingClientRect();
    return ((clientX - left) * this.#scroller.offsetWidth) / width;
  }

  /** `crowd` is the most jobs that a span stands for: the reader can zoom until they come apart. */
  frame({ isTrue, naturalWidth }: Scale, crowd: number): void {
    const fitting = this.#fitting;
    const isReadable = !isTrue && naturalWidth <= LONGEST_AT_FIRST;
    const first = isReadable ? within(fitting, naturalWidth, naturalWidth * SPREAD) : fitting;
    this.#longest = isTrue ? LONGEST : within(4 * naturalWidth * crowd, fitting, LONGEST);
    this.#length = this.#chosen === undefined ? first : within(this.#chosen, fitting, this.#longest);
  }

  reveal(place: number): void {
    this.#target = place;
  }

  viewport(scale: Scale): Viewport {
    if (this.#target !== undefined) {
      const x = this.#target * this.#length;
      const isInSight = x >= this.#offset && x <= this.#offset + this.#fitting - EDGE;
      if (!isInSight) this.#offset = Math.round(x - this.#fitting / 2);
    }
    this.#offset = within(this.#offset, 0, this.scrollWidth - this.#width);
    return new Viewport(scale, this.#width, this.#length, this.#offset);
  }

  /** Keeps what is at `x` in the picture where it is. */
  zoom(factor: number, x = this.#width / 2): void {
    const anchor = within(x - (this.#width - this.#fitting - PADDING), 0, this.#fitting);
    const length = within(this.#length * factor, this.#fitting, this.#longest);
    this.#offset = Math.round(((this.#offset + anchor) * length) / this.#length - anchor);
    this.#chosen = this.#length = length;
    this.#target = undefined;
    this.#host.requestUpdate();
  }

  /** Whether there is more of the run to the left (-1) or to the right (1). */
  canPan(direction: number): boolean {
    return direction < 0 ? this.#offset > 0 : this.#offset < this.scrollWidth - this.#width - 1;
  }

  pan(direction: number): void {
    this.#offset += Math.round(direction * this.#fitting * PAGE);
    this.#target = undefined;
    this.#host.requestUpdate();
  }

  fit(): void {
    this.#chosen = 0;
    this.#host.requestUpdate();
  }

  reset(): void {
    this.#chosen = undefined;
    this.#offset = 0;
  }
}

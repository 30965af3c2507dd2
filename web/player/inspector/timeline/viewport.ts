// The part of the timeline that is in sight, and how places along it become pixels.
import type { Instant, Scale } from './scale.ts';

/** Room before the first instant and after the last. */
export const PADDING = 8;

export class Viewport {
  readonly scale: Scale;
  /** That of the picture, with the row titles. */
  readonly width: number;
  /** That of the row titles. */
  readonly gutter: number;
  /** The width of the whole run. */
  readonly length: number;
  /** How much of it is scrolled out to the left. */
  readonly offset: number;

  constructor(scale: Scale, width: number, length: number, offset: number) {
    this.scale = scale;
    this.width = width;
    this.gutter = gutterOf(width);
    this.length = length;
    this.offset = offset;
  }

  xOf(place: number): number {
    return Math.round(10 * (this.gutter + PADDING + place * this.length - this.offset)) / 10;
  }

  x(instant: Instant): number {
    return this.xOf(this.scale.of(instant));
  }

  placeAt(x: number): number {
    return (x - this.gutter - PADDING + this.offset) / this.length;
  }

  /** The result is reversed if none of the range is in sight. */
  clip(left: number, right: number): [number, number] {
    return [Math.max(left, this.gutter), Math.min(right, this.width)];
  }
}

const gutterOf = (width: number): number => (width < 480 ? 70 : 78);

/** The length at which a whole run fits a picture. */
export const fittingLength = (width: number): number => Math.max(40, width - gutterOf(width) - 2 * PADDING);

// Turns the pointer, fingers and the wheel into scrubbing and zooming. Panning is the browser's own scrolling.

/** In pixels: a press that moves less is a click. */
const SLACK = 4;

export interface Gestures {
  /** `x` is in the viewport's coordinates, as `clientX` is. */
  scrub(x: number): void;
  seek(step: number): void;
  zoom(factor: number, x: number): void;
}

/** The step of the drawn thing that an event is on. */
export function stepUnder({ target }: Event, name: 'step' | 'span'): number | undefined {
  const step = target instanceof Element ? target.closest<SVGElement>(`[data-${name}]`)?.dataset[name] : undefined;
  return step === undefined ? undefined : Number(step);
}

function fingersOf({ touches }: TouchEvent): { spread: number; x: number } | undefined {
  const [a, b] = [touches[0], touches[1]];
  return a && b && { spread: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), x: (a.clientX + b.clientX) / 2 };
}

/** A mouse scrubs anywhere. A finger scrubs on the ruler, and elsewhere pans, taps and pinches. */
export function listenForGestures(area: HTMLElement, gestures: Gestures): void {
  let press: { x: number; step: number | undefined; scrubs: boolean; hasMoved: boolean } | undefined;
  let pinch: ReturnType<typeof fingersOf>;

  area.addEventListener('pointerdown', (event) => {
    const isOnRuler = event.target instanceof HTMLElement;
    const scrubs = isOnRuler || event.pointerType !== 'touch';
    const isFirst = event.isPrimary && event.button === 0;
    press = isFirst ? { x: event.clientX, step: stepUnder(event, 'step'), scrubs, hasMoved: false } : undefined;
    if (press?.scrubs) area.setPointerCapture(event.pointerId);
  });
  area.addEventListener('pointermove', ({ clientX }) => {
    if (!press) return;
    press.hasMoved ||= Math.abs(clientX - press.x) > SLACK;
    if (press.hasMoved && press.scrubs) gestures.scrub(clientX);
  });
  area.addEventListener('pointerup', ({ clientX }) => {
    if (press && !press.hasMoved) {
      if (press.step === undefined) gestures.scrub(clientX);
      else gestures.seek(press.step);
    }
    press = undefined;
  });
  area.addEventListener('pointercancel', () => (press = undefined));

  const onTouch = (event: TouchEvent) => {
    const before = pinch;
    pinch = fingersOf(event);
    if (!pinch) return;
    if (event.cancelable) event.preventDefault();
    if (before?.spread && event.type === 'touchmove') gestures.zoom(pinch.spread / before.spread, pinch.x);
  };
  area.addEventListener('touchstart', onTouch, { passive: false });
  area.addEventListener('touchmove', onTouch, { passive: false });

  // A trackpad's pinch comes as Ctrl and the wheel too.
  const onWheel = (event: WheelEvent) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    gestures.zoom(2 ** Math.max(-0.5, Math.min(0.5, -event.deltaY / 60)), event.clientX);
  };
  area.addEventListener('wheel', onWheel, { passive: false });
}

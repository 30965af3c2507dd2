// Makes the cards travel: each glides from where it stood at the step before, even from one panel to another.
//
// A card's `data-card` names it. Its `data-kin` names the card that it may have turned from or into, as a paused frame
// and the job that resumes it do.
import type { LitElement, ReactiveController } from 'lit';
import type { Playback } from './playback.ts';

const DURATION = 420;
const EASING = 'cubic-bezier(0.3, 0, 0.2, 1)';
/** After a longer jump too much has moved for the eye to follow. */
const LONGEST_JUMP = 40;

/** The rest of a long list is mostly out of sight. */
const FOREMOST = '[data-card]:not(li:nth-child(n + 11) > *)';

interface Standing {
  box: DOMRect;
  list: Element | null;
  kin: string | undefined;
}

export class Travel implements ReactiveController {
  readonly #host: LitElement;
  readonly #playback: Playback;
  #drawn: Playback['moment'];
  #before: Map<string, Standing> | undefined;
  #animations: Animation[] = [];

  constructor(host: LitElement, playback: Playback) {
    this.#host = host;
    this.#playback = playback;
  }

  hostUpdate(): void {
    const [drawn, { moment }] = [this.#drawn, this.#playback];
    this.#drawn = moment;
    if (moment === drawn) return;
    for (const animation of this.#animations.splice(0)) animation.finish();
    const isNear = moment?.run === drawn?.run && Math.abs((moment?.index ?? 0) - (drawn?.index ?? 0)) <= LONGEST_JUMP;
    if (!isNear || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    this.#before = new Map(this.#cards().map(([name, , standing]) => [name, standing]));
  }

  hostUpdated(): void {
    const before = this.#before;
    this.#before = undefined;
    if (!before) return;
    const byKin = new Map(Array.from(before.values(), (standing) => [standing.kin, standing]));
    const cards = this.#cards();
    const layer = this.#host.renderRoot.querySelector<HTMLElement>('.flights');
    if (!layer) return;
    const origin = layer.getBoundingClientRect();
    const zoom = origin.width / layer.offsetWidth || 1;
    const inLayer = ({ x, y, width, height }: DOMRect) => ({
      translate: `${(x - origin.x) / zoom}px ${(y - origin.y) / zoom}px`,
      width: `${width / zoom}px`,
      height: `${height / zoom}px`,
    });
    for (const [name, card, { box, list, kin }] of cards) {
      const from = before.get(name) ?? before.get(kin ?? '') ?? byKin.get(name);
      if (!from) {
        this.#animate(card, { opacity: [0, 1], scale: [0.92, 1] });
      } else if (from.list !== list) {
        this.#fly(card, layer, [inLayer(from.box), inLayer(box)]);
      } else if (from.box.x !== box.x || from.box.y !== box.y) {
        this.#animate(card, {
          translate: [`${(from.box.x - box.x) / zoom}px ${(from.box.y - box.y) / zoom}px`, '0 0'],
        });
      }
    }
  }

  #cards(): [string, HTMLElement, Standing][] {
    const cards = Array.from(this.#host.renderRoot.querySelectorAll<HTMLElement>(FOREMOST));
    return cards
      .map((card): [string, HTMLElement, Standing] => [
        card.dataset.card ?? '',
        card,
        { box: card.getBoundingClientRect(), list: card.closest('ol, .job'), kin: card.dataset.kin },
      ])
      .filter(([, , { box }]) => box.width > 0);
  }

  #animate(element: Element, keyframes: Keyframe[] | PropertyIndexedKeyframes): Animation {
    const duration = DURATION / Math.max(1, this.#playback.speed);
    const animation = element.animate(keyframes, { duration, easing: EASING });
    this.#animations.push(animation);
    return animation;
  }

  /** The panels clip their cards, so a double makes the journey above them. */
  #fly(card: HTMLElement, layer: HTMLElement, path: Keyframe[]): void {
    const double = layer.appendChild(document.createElement('div'));
    double.className = 'card';
    double.style.setProperty('--hue', getComputedStyle(card).getPropertyValue('--hue'));
    double.appendChild(document.createElement('span')).textContent = card.querySelector('code')?.textContent ?? '';
    this.#animate(card, { opacity: [0, 0] });
    const land = () => double.remove();
    this.#animate(double, path).finished.then(land, land);
  }
}

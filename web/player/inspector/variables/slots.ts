// Names with their values: the scopes on one side, and on the other a card for each object that they refer to.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { ValueView } from 'loopscope';
import { count } from '../../wording.ts';
import { rest } from '../view.ts';
import { THIS, type Group, type Heap, type Placed, type Slot } from './heap.ts';

const SHOWN_NAMES = 3;

export interface Drawing {
  heap: Heap;
  /** The object that the reader points at. */
  pointed: number | undefined;
  point: (id: number | undefined) => void;
  toggle: (id: number) => void;
  /** Undefined once no more properties can be asked for. */
  showMore: (() => void) | undefined;
}

const valueText = ({ type, text }: ValueView): TemplateResult => html`<code class="value ${type}">${text}</code>`;

function names(paths: string[]): TemplateResult {
  const shown = paths.slice(0, SHOWN_NAMES).map((path, index) => html`${index > 0 ? ', ' : ''}<code>${path}</code>`);
  return html`${shown}${paths.length > shown.length ? ` and ${count(paths.length - shown.length)} more` : ''}`;
}

function opener({ id, value, paths, contents }: Placed, { toggle }: Drawing): TemplateResult {
  return html`<button class="opener" aria-expanded=${contents !== undefined} @click=${() => toggle(id)}>
    <span class="unseen">${paths[0]}: </span>${valueText(value)}
  </button>`;
}

function contentsView({ contents }: Placed, drawing: Drawing): TemplateResult | typeof nothing {
  if (!contents) return nothing;
  const { properties, closure } = contents;
  const isCut = properties.count > properties.slots.length;
  return html`<div class="contents">
    ${
      closure
        ? html`<p class="hint">Closes over</p>
            ${slotsView(closure, drawing)}`
        : nothing
    }
    ${closure && properties.count > 0 ? html`<p class="hint">Properties</p>` : nothing}
    ${closure || properties.count > 0 ? slotsView(properties, drawing) : html`<p class="hint">No properties</p>`}
    ${isCut && drawing.showMore ? html`<button class="quiet" @click=${drawing.showMore}>Show more</button>` : nothing}
  </div>`;
}

function valueView(slot: Slot, placed: Placed | undefined, drawing: Drawing, isVariable: boolean): TemplateResult {
  if (!slot.value) {
    return html`<span class="badge dead" title="Its declaration has not run. Using it throws a ReferenceError."
      >dead zone</span
    >`;
  }
  if (!placed) return valueText(slot.value);
  const isHome = placed.home === slot;
  const sameAs = html`same object as <code>${placed.paths[0]}</code>`;
  if (placed.hasCard && isVariable) {
    const look = `${placed.paths.length > 1 ? 'shared' : ''} ${placed.id === drawing.pointed ? 'pointed' : ''}`;
    return html`<span class="unseen">${isHome ? slot.value.text : sameAs}</span>
      <span class="anchor ${look}" data-to=${placed.id}></span>`;
  }
  return isHome ? opener(placed, drawing) : html`<span class="same">${sameAs}</span>`;
}

function slotView(slot: Slot, drawing: Drawing, isVariable: boolean): TemplateResult {
  const { heap, point, pointed } = drawing;
  const placed = slot.value?.object === undefined ? undefined : heap.objects.get(slot.value.object);
  const holders = (slot.id === undefined ? undefined : heap.holders.get(slot.id)) ?? [];
  const isDeclared = !['property', 'entry', 'internal', 'this'].includes(slot.kind);
  return html`<li>
    <div
      class="slot ${slot.kind} ${placed && placed.id === pointed ? 'pointed' : ''}"
      @pointerenter=${() => point(placed?.id)}
      @pointerleave=${() => point(undefined)}
    >
      <span class="name"><code>${slot.name}</code> ${isDeclared ? html`<small>${slot.kind}</small>` : nothing}</span>
      ${valueView(slot, placed, drawing, isVariable)}
    </div>
    ${holders.length > 1 && !isVariable ? html`<p class="same">one variable for ${names(holders)}</p>` : nothing}
    ${placed?.home === slot && !placed.hasCard ? contentsView(placed, drawing) : nothing}
  </li>`;
}

function slotsView({ slots, count: size }: Group, drawing: Drawing, areVariables = false): TemplateResult {
  return html`<ul>
      ${slots.map((slot) => slotView(slot, drawing, areVariables))}
    </ul>
    ${rest(size - slots.length, 'more', 'more')}`;
}

export function scopeView(scope: Group, drawing: Drawing): TemplateResult {
  return html`<div class="scope" role="group" aria-label=${scope.title}>
    ${scope.title === THIS ? nothing : html`<h3>${scope.title}</h3>`} ${slotsView(scope, drawing, true)}
  </div>`;
}

function card(placed: Placed, drawing: Drawing): TemplateResult {
  const { id, paths } = placed;
  return html`<li
    class="card ${paths.length > 1 ? 'shared' : ''} ${id === drawing.pointed ? 'pointed' : ''}"
    data-card=${id}
    @pointerenter=${() => drawing.point(id)}
    @pointerleave=${() => drawing.point(undefined)}
  >
    ${opener(placed, drawing)} ${paths.length > 1 ? html`<p class="same">one object for ${names(paths)}</p>` : nothing}
    ${contentsView(placed, drawing)}
  </li>`;
}

export function cardsView(drawing: Drawing): TemplateResult | typeof nothing {
  const cards = [...drawing.heap.objects.values()].filter(({ hasCard }) => hasCard);
  if (cards.length === 0) return nothing;
  return html`<div class="heap" role="group" aria-label="Heap">
    <h3>Heap</h3>
    <ul>
      ${repeat(
        cards,
        ({ id }) => id,
        (placed) => card(placed, drawing),
      )}
    </ul>
  </div>`;
}

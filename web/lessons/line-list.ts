// A numbered list of lines that the reader puts in order, by dragging or with buttons.
import { css, html, nothing, type LitElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

export interface ListedLine {
  id: number;
  text: string;
}

export interface LineList {
  host: LitElement;
  label: string;
  lines: readonly ListedLine[];
  /** The class of each line, once they have been judged. */
  marks?: readonly ('right' | 'wrong' | undefined)[];
  change(lines: ListedLine[]): void;
  /** Left out if the lines can only be moved. */
  remove?: (line: ListedLine) => void;
}

const PATHS = { up: 'm3.5 10 4.5-4.5 4.5 4.5', down: 'm3.5 6 4.5 4.5L12.5 6', remove: 'm4.5 4.5 7 7m0-7-7 7' };

function button(icon: keyof typeof PATHS, name: string, isUseless: boolean, action: (button: HTMLElement) => void) {
  const act = (event: Event) => isUseless || action(event.currentTarget as HTMLElement);
  // A button that is truly disabled would drop the focus.
  return html`<button type="button" class="icon" aria-label=${name} aria-disabled=${isUseless} @click=${act}>
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[icon]} /></svg>
  </button>`;
}

export function moved<T>(items: readonly T[], from: number, to: number): T[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

/** The row follows the pointer, and takes its new place when it is let go. */
function drag(list: LineList, from: number, start: PointerEvent): void {
  const handle = start.currentTarget as HTMLElement;
  const row = handle.closest('li') as HTMLElement;
  const middles = Array.from(row.parentElement?.children ?? [], (other) => {
    const { top, height } = other.getBoundingClientRect();
    return top + height / 2;
  });
  const dragging = new AbortController();
  const end = ({ type, clientY }: PointerEvent) => {
    dragging.abort();
    row.style.translate = '';
    const distances = middles.map((middle) => Math.abs(middle - clientY));
    const to = distances.indexOf(Math.min(...distances));
    if (type === 'pointerup' && to !== from) list.change(moved(list.lines, from, to));
  };
  const follow = ({ clientY }: PointerEvent) => (row.style.translate = `0 ${clientY - start.clientY}px`);
  handle.setPointerCapture(start.pointerId);
  handle.addEventListener('pointermove', follow, dragging);
  for (const type of ['pointerup', 'pointercancel'] as const) handle.addEventListener(type, end, dragging);
}

function rowView(list: LineList, line: ListedLine, index: number): TemplateResult {
  const { host, lines, remove } = list;
  const mark = list.marks?.[index];
  const move = (to: number) => (pressed: HTMLElement) => {
    list.change(moved(lines, index, to));
    // A row that is moved in the document loses the focus.
    void host.updateComplete.then(() => pressed.focus());
  };
  const grab = (event: PointerEvent) => {
    // A finger on the text scrolls the page. It drags by the number.
    const isOnText = (event.target as Element).localName === 'code';
    if (event.button === 0 && !(isOnText && event.pointerType === 'touch')) drag(list, index, event);
  };
  return html`<li class=${mark ?? ''}>
    <span class="handle" @pointerdown=${grab}>
      <span class="number" aria-hidden="true">${index + 1}</span><code>${line.text}</code>
    </span>
    ${mark ? html`<span class="mark">${mark}</span>` : nothing}
    ${button('up', `Move ${line.text} up`, index === 0, move(index - 1))}
    ${button('down', `Move ${line.text} down`, index === lines.length - 1, move(index + 1))}
    ${remove ? button('remove', `Take back ${line.text}`, false, () => remove(line)) : nothing}
  </li>`;
}

export function lineListView(list: LineList): TemplateResult {
  return html`<ol class="lines" aria-label=${list.label}>
    ${repeat(
      list.lines,
      ({ id }) => id,
      (line, index) => rowView(list, line, index),
    )}
  </ol>`;
}

export const lineListStyles = css`
  .lines {
    display: grid;
    gap: 4px;
    align-content: start;
    & li {
      display: flex;
      align-items: center;
      min-height: 36px;
      padding-right: 4px;
      border: 1px solid var(--hue, var(--line));
      border-radius: 7px;
      background: var(--surface);
      &.right {
        --hue: var(--good);
      }
      &.wrong {
        --hue: var(--danger);
      }
      &:has(.handle:active) {
        z-index: 1;
        box-shadow: 0 3px 10px #0003;
      }
    }
    & .handle {
      display: flex;
      flex: 1;
      align-self: stretch;
      align-items: center;
      min-width: 0;
      cursor: grab;
      user-select: none;
    }
    & .number {
      flex: none;
      align-self: stretch;
      align-content: center;
      width: 32px;
      color: var(--muted);
      font-size: 13px;
      text-align: center;
      touch-action: none;
    }
    & code {
      padding-block: 4px;
      font-size: 14px;
      overflow-wrap: anywhere;
    }
    & .mark {
      padding-inline: 6px;
      color: var(--hue);
      font-size: 13px;
      font-weight: 600;
    }
  }
`;

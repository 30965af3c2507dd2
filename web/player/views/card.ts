// The card of a job or a frame. It looks the same wherever it stands, lights its code, and can be asked about.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Job, SourceLocation } from 'loopscope';
import type { Selection } from '../context.ts';
import { milliseconds } from '../wording.ts';

/** How the panels answer the reader. Without `select` there is no view to open. */
export interface Pointer {
  readonly selection: Selection | undefined;
  readonly select: ((selection: Selection) => void) | undefined;
  readonly point: (location: SourceLocation | null) => void;
}

export interface Card {
  /** See travel.ts. */
  name: string;
  kin?: string;
  label: string;
  /** What there is room for only in a large panel. */
  aside?: string;
  detail: string;
  tag?: string;
  title?: string;
  classes: Record<string, unknown>;
  location: SourceLocation | null;
  selection?: Selection;
  /** Tab stops once in each list, and the up and down keys go through the rest. */
  isTabStop: boolean;
}

export const frameName = (id: number): string => `frame ${id}`;

export const isSelected = ({ selection }: Pointer, candidate: Selection | undefined): boolean =>
  candidate !== undefined && JSON.stringify(selection) === JSON.stringify(candidate);

/** For a list whose items are buttons. */
export function moveInList(event: KeyboardEvent): void {
  const button = event.target as HTMLElement;
  const buttons = Array.from((event.currentTarget as Element).querySelectorAll<HTMLElement>('[role=button]'));
  if (!buttons.includes(button)) return;
  const distance = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (distance) buttons[buttons.indexOf(button) + distance]?.focus();
  else if (event.key === 'Enter' || event.key === ' ') button.click();
  else return;
  event.preventDefault();
}

/** Where room is short, a function's body tells more than its parameters. */
function labelView(label: string): unknown {
  const [, head, body] =
    /^((?:async )?(?:(?:\([^()]*\)|\w+) =>|function ?\([^()]*\)) ?(?:\{ )?)(.{12,})/.exec(label) ?? [];
  if (head === undefined || body === undefined) return label;
  const owner = /^console\./.exec(body)?.[0] ?? '';
  return html`<span class="aside">${head}</span><span class="owner">${owner}</span>${body.slice(owner.length)}`;
}

export function cardView(card: Card, pointer: Pointer): TemplateResult {
  const { label, aside, detail, tag, selection } = card;
  const classes = Object.keys(card.classes).filter((name) => card.classes[name]);
  const ask = selection && pointer.select && (() => pointer.select?.(selection));
  const [light, darken] = [() => pointer.point(card.location), () => pointer.point(null)];
  return html`<span
    class="card ${classes.join(' ')} ${isSelected(pointer, selection) ? 'selected' : ''}"
    data-card=${card.name}
    data-kin=${card.kin ?? nothing}
    title=${card.title ?? label}
    role=${ask ? 'button' : nothing}
    tabindex=${ask ? (card.isTabStop ? 0 : -1) : nothing}
    @click=${ask}
    @pointerenter=${light}
    @pointerleave=${darken}
    @focus=${light}
    @blur=${darken}
  >
    <code>${labelView(label)}</code>
    <small>
      ${tag ? html`<b>${tag}</b>` : nothing}${aside ? html`<span class="aside">${aside}${detail && ' · '}</span>` : nothing}${detail}
    </small>
  </span>`;
}

export function jobCard(job: Job & { due?: number }, isCurrent: boolean, isTabStop: boolean): Card {
  const line = job.line > 0 ? `line ${job.line}` : '';
  return {
    name: `job ${job.id}`,
    kin: job.frame === undefined ? undefined : frameName(job.frame),
    label: job.label,
    aside: job.due === undefined ? job.origin : line,
    detail: job.due === undefined ? line : `due at ${milliseconds(job.due)}`,
    tag: job.library,
    title: job.purpose?.replaceAll('`', ''),
    classes: { current: isCurrent, paused: job.frame !== undefined, prose: job.purpose, muted: job.library },
    location: job.location,
    selection: { kind: 'job', id: job.id },
    isTabStop,
  };
}

export const cardStyles = css`
  .card {
    display: flex;
    gap: 0 8px;
    align-items: baseline;
    justify-content: space-between;
    min-width: 0;
    padding: 4px 9px;
    border: 1px solid color-mix(in srgb, var(--hue) 35%, var(--surface));
    border-radius: 7px;
    background: color-mix(in srgb, var(--hue) 9%, var(--surface));
    font-size: 12.5px;
    white-space: nowrap;
    & > * {
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
    }
    & small {
      flex: none;
      color: var(--hue);
      font-size: 11px;
    }
    & b {
      margin-right: 5px;
      padding-inline: 4px;
      border-radius: 4px;
      box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--hue) 45%, transparent);
      font-weight: 500;
    }
    &.prose code {
      font-family: inherit;
      font-style: italic;
    }
    /* A frame keeps its colour while it is away from the stack. */
    &.paused {
      --hue: var(--frame);
      & code::before {
        display: inline-block;
        width: 7px;
        height: 9px;
        margin-right: 6px;
        border-inline: 2.5px solid var(--hue);
        content: '';
      }
    }
    &.muted {
      --hue: var(--muted);
      & code {
        color: var(--muted);
      }
    }
    &.current {
      border-color: var(--hue);
      box-shadow: inset 0 0 0 1px var(--hue);
    }
    &[role='button'] {
      cursor: pointer;
      &:hover {
        border-color: var(--hue);
      }
    }
    &.selected code {
      font-weight: 700;
      text-decoration: underline;
      text-underline-offset: 2px;
    }
  }
  .flights {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
    & .card {
      position: absolute;
      align-items: center;
      padding-block: 0;
      border-color: var(--hue);
      box-shadow: 0 4px 14px #0003;
      font-family: var(--mono);
      font-variant-ligatures: none;
    }
  }
  @container agent (width < 500px) or (height < 400px) {
    .card {
      padding: 2px 6px;
      border-radius: 5px;
      font-size: 11.5px;
      & .aside {
        display: none;
      }
    }
  }
  @container agent (width < 420px) {
    .card .owner {
      display: none;
    }
  }
`;

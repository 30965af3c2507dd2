// The frame around the view that the reader has opened, and the buttons that open one.
import { css, html, type TemplateResult } from 'lit';
import { iconButton } from '../icons.ts';
import { VIEWS, type View } from '../mounts.ts';
import { heading } from './panel.ts';

export function viewButtons(open: View | undefined, choose: (name: string | undefined) => void): TemplateResult {
  const button = (view: View) =>
    html`<button aria-pressed=${view === open} @click=${() => choose(view === open ? undefined : view.name)}>
      ${view.title}
    </button>`;
  return html`<div class="view-buttons" role="group" aria-label="Views">
    ${VIEWS.filter(({ unlisted }) => !unlisted).map(button)}
  </div>`;
}

interface Drawer {
  view: View;
  content: unknown;
  isEnlarged: boolean;
  toggleSize: () => void;
  close: () => void;
}

export function drawerView({ view, content, isEnlarged, toggleSize, close }: Drawer): TemplateResult {
  return html`<section class="panel drawer" aria-label=${view.title}>
    <div class="title">
      ${heading(view.title)}
      ${view.fills ? '' : iconButton(isEnlarged ? 'shrink' : 'enlarge', isEnlarged ? 'Shrink' : 'Enlarge', toggleSize)}
      ${iconButton('remove', `Close ${view.title}`, close, 'Esc')}
    </div>
    <div class="content">${content}</div>
  </section>`;
}

export const drawerStyles = css`
  .drawer {
    --hue: var(--accent);
    & .content {
      flex: 1;
      min-height: 0;
      container-type: size;
      & > p {
        padding-inline: 12px;
      }
    }
  }
  .view-buttons {
    display: flex;
    gap: 2px;
    & button {
      border-color: transparent;
      color: var(--muted);
    }
    & [aria-pressed='true'] {
      border-color: var(--accent);
      background: color-mix(in srgb, var(--accent) 9%, var(--surface));
      color: var(--accent);
    }
  }
`;

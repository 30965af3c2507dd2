// The panel that holds the snippet's page, if it ever has content.
import { html, nothing, type TemplateResult } from 'lit';
import type { Input } from 'loopscope';
import type { Moment } from '../playback.ts';
import { hasContent } from '../preview/draw.ts';
import type { PageInputEvent } from '../preview/preview.ts';
import '../preview/preview.ts';
import { heading } from './panel.ts';

export function pageView(
  moment: Moment | undefined,
  addInput: (input: Input) => unknown,
): TemplateResult | typeof nothing {
  if (!moment || !(hasContent(moment.lastPage) || hasContent(moment.page))) return nothing;
  return html`<section class="panel" aria-label="Page">
    ${heading('Page, as last painted')}
    <loopscope-preview
      .page=${moment.page}
      @page-input=${(event: PageInputEvent) => addInput(event.input)}
    ></loopscope-preview>
  </section>`;
}

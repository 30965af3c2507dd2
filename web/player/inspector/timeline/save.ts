// Saves a picture as an SVG file that stands alone: no style sheet, no script, and its text still text.
import { html, render, type TemplateResult } from 'lit';

const SHAPE_STYLES = ['fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linejoin'];
const TEXT_STYLES = ['fill', 'font-family', 'font-size', 'font-weight'];
const NOTE_HEIGHT = 22;
/** What XML cannot hold, even escaped. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Few programs that open SVG know the notation in which a browser gives a mixed colour. */
function plainColour(value: string): string {
  const channels = /^color\(srgb (.+)\)$/.exec(value)?.[1]?.split(' ');
  return channels ? `rgb(${channels.map((channel) => Math.round(255 * Number(channel))).join(', ')})` : value;
}

function standalone(picture: SVGSVGElement): string {
  const looks = [...picture.querySelectorAll('rect, path, circle, text')].flatMap((element) => {
    const style = getComputedStyle(element);
    const names = element.localName === 'text' ? TEXT_STYLES : SHAPE_STYLES;
    return names.map((name) => ({ element, name, value: plainColour(style.getPropertyValue(name)) }));
  });
  for (const { element, name, value } of looks) element.setAttribute(name, value);
  return new XMLSerializer()
    .serializeToString(picture)
    .replace(/<!--.*?-->/g, '')
    .replace(NOT_XML, '\ufffd');
}

/** The picture is drawn for a moment inside `styled`, whose style sheets give it its look. */
export function savePicture(
  styled: ParentNode,
  view: TemplateResult,
  width: number,
  height: number,
  note: string,
): void {
  const stage = document.createElement('div');
  const whole = height + NOTE_HEIGHT;
  render(
    html`<svg class="picture" width=${width} height=${whole} viewBox="0 0 ${width} ${whole}" role="img">
      <title>Timeline</title>
      <rect class="backdrop" width=${width} height=${whole} />
      ${view}
      <text class="note" x="8" y=${whole - 8}>${note}</text>
    </svg>`,
    stage,
  );
  styled.append(stage);
  const text = standalone(stage.firstElementChild as SVGSVGElement);
  stage.remove();
  const url = URL.createObjectURL(new Blob([text], { type: 'image/svg+xml' }));
  Object.assign(document.createElement('a'), { href: url, download: 'timeline.svg' }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

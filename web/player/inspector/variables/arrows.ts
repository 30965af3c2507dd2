// Draws an arrow from each variable to its object's card, once both have been laid out.
import { render, svg } from 'lit';

const CARD_ENTRY = 14;

/** `canvas` covers the variables (`data-to`) and the cards (`data-card`), which are found from its parent. */
export function drawArrows(canvas: SVGSVGElement): void {
  const area = canvas.parentElement;
  if (!area) return;
  const edges = (element: Element) => {
    const box = area.getBoundingClientRect();
    // A player that is presenting is zoomed.
    const zoom = box.width / area.offsetWidth || 1;
    const { left, right, top, height } = element.getBoundingClientRect();
    return {
      left: (left - box.left) / zoom,
      right: (right - box.left) / zoom,
      top: (top - box.top) / zoom,
      middle: (top + height / 2 - box.top) / zoom,
    };
  };
  const anchors = [...area.querySelectorAll<HTMLElement>('[data-to]')];
  const cards = [...area.querySelectorAll<HTMLElement>('[data-card]')];
  for (const card of cards) card.style.marginTop = '';
  // Each card moves down to be level with its first variable, so that most arrows are straight.
  let moved = 0;
  const margins = cards.map((card) => {
    const anchor = anchors.find(({ dataset }) => dataset.to === card.dataset.card);
    const margin = anchor ? Math.max(0, edges(anchor).middle - CARD_ENTRY - edges(card).top - moved) : 0;
    moved += margin;
    return margin;
  });
  cards.forEach((card, index) => (card.style.marginTop = `${margins[index] ?? 0}px`));
  const arrows = anchors.map((anchor) => {
    const card = area.querySelector(`[data-card="${anchor.dataset.to}"]`);
    if (!card) return undefined;
    const [from, to] = [edges(anchor), edges(card)];
    const [startY, endY] = [from.middle, to.top + CARD_ENTRY];
    const middle = (from.right + to.left) / 2;
    return svg`<path
      class=${anchor.className}
      d="M${from.right} ${startY}C${middle} ${startY} ${middle - 4} ${endY} ${to.left - 6} ${endY}h5m-4-3.5 4 3.5-4 3.5"
    />`;
  });
  render(arrows, canvas);
}

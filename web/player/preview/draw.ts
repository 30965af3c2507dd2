// Draws the engine's page tree into a sandboxed document. The tree is untrusted, so only what is listed here is
// copied: nothing that could run, load or navigate.
import type { PageElement, PageNode } from 'loopscope';

const words = (list: string) => new Set(list.split(/\s+/));

const TAGS = words(`a abbr address article aside b blockquote br button caption cite code dd del details dialog div dl
  dt em fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label legend li main mark
  menu meter nav ol optgroup option output p pre progress q s samp section select small span strong sub summary sup
  table tbody td textarea tfoot th thead time tr u ul var`);
const UNSEEN_TAGS = words('base head link meta noscript script style template title');
const ATTRIBUTES = words(`alt checked class cols colspan dir disabled for height hidden id lang max min multiple name
  open placeholder readonly role rows rowspan selected size start tabindex title type value width`);
/** Past these a page is cut, so that drawing a step stays quick. */
const MOST_NODES = 3000;
const DEEPEST = 100;

const isElement = (node: PageNode): node is PageElement => typeof node !== 'string';
const tagOf = (element: PageElement) => element.tag.toLowerCase();
const isSeen = (node: PageNode) => !isElement(node) || !UNSEEN_TAGS.has(tagOf(node));

function bodyOf(page: PageElement): PageElement {
  return page.children.filter(isElement).find((child) => tagOf(child) === 'body') ?? page;
}

export function hasContent(page: PageElement | null): boolean {
  return page !== null && bodyOf(page).children.some((node) => (isElement(node) ? isSeen(node) : node.trim() !== ''));
}

function styleText(element: PageElement, depth = 0): string {
  if (tagOf(element) === 'style') return element.children.filter((node) => typeof node === 'string').join('');
  const children = depth < DEEPEST ? element.children.filter(isElement) : [];
  return children.map((child) => styleText(child, depth + 1)).join('');
}

function setAttributes(target: HTMLElement, { attributes }: PageElement): void {
  const wanted = new Map(attributes.filter(([name]) => ATTRIBUTES.has(name) || /^(data|aria)-[\w-]+$/.test(name)));
  const given = new Map(attributes);
  // A link keeps its look and its place among the tab stops, but leads nowhere.
  if (given.has('href') && target.localName === 'a') wanted.set('href', 'about:blank');
  if (wanted.get('type')?.toLowerCase() === 'file') wanted.delete('type');
  for (const name of target.getAttributeNames()) if (!wanted.has(name)) target.removeAttribute(name);
  for (const [name, text] of wanted) if (target.getAttribute(name) !== text) target.setAttribute(name, text);
  target.style.cssText = given.get('style') ?? '';
}

/** A control that the picture says nothing of goes back to its default, as stepping back needs. */
function setControlState(target: HTMLElement, { value, checked }: PageElement): void {
  if (target.matches('option')) {
    target.selected = checked ?? target.defaultSelected;
  } else if (target.matches('input[type=checkbox], input[type=radio]')) {
    const box = target as HTMLInputElement;
    box.checked = checked ?? box.defaultChecked;
  } else if (target.matches('input, textarea')) {
    const field = target as HTMLInputElement;
    const text = value ?? field.defaultValue;
    if (field.value !== text) field.value = text;
  }
}

export class Drawing {
  readonly #document: Document;
  readonly #sheet: CSSStyleSheet;
  /** For each drawn element, the selector that finds its original in the engine's page. */
  readonly #selectors = new WeakMap<EventTarget, string>();
  readonly #seenIds = new Set<string>();
  #nodesLeft = 0;

  constructor(window: Window & typeof globalThis) {
    this.#document = window.document;
    this.#sheet = new window.CSSStyleSheet();
    this.#document.adoptedStyleSheets = [this.#sheet];
  }

  selectorOf(target: EventTarget | null): string {
    return (target && this.#selectors.get(target)) ?? 'body';
  }

  /** Reuses the nodes that are there, so that the focus and a click in progress survive. */
  draw(page: PageElement): void {
    this.#sheet.replaceSync(`body { font: 14px system-ui, sans-serif; } ${styleText(page)}`);
    this.#seenIds.clear();
    this.#nodesLeft = MOST_NODES;
    this.#drawElement(this.#document.body, bodyOf(page), 'body', 0);
  }

  /** An id still finds its element when the page has changed since it was painted, which a position may not. */
  #selectorFor({ attributes }: PageElement, path: string): string {
    const id = attributes.find(([name]) => name === 'id')?.[1] ?? '';
    const isFirst = !this.#seenIds.has(id);
    this.#seenIds.add(id);
    return isFirst && /^[a-z][\w-]*$/i.test(id) ? `#${id}` : path;
  }

  #drawElement(target: HTMLElement, element: PageElement, path: string, depth: number): void {
    const selector = this.#selectorFor(element, path);
    this.#selectors.set(target, selector);
    let old = target.firstChild;
    let position = 0;
    for (const child of depth < DEEPEST ? element.children : []) {
      if (isElement(child)) position += 1;
      if (!isSeen(child)) continue;
      if (--this.#nodesLeft < 0) break;
      const node = this.#nodeFor(child, old);
      if (node !== old) target.insertBefore(node, old);
      old = node.nextSibling;
      if (!isElement(child)) node.textContent = child;
      else this.#drawElement(node as HTMLElement, child, `${selector} > ${stepTo(child, position)}`, depth + 1);
    }
    while (old) {
      const next = old.nextSibling;
      old.remove();
      old = next;
    }
    setAttributes(target, element);
    setControlState(target, element);
  }

  #nodeFor(wanted: PageNode, old: ChildNode | null): ChildNode {
    if (!isElement(wanted)) return old?.nodeType === Node.TEXT_NODE ? old : this.#document.createTextNode('');
    const tag = TAGS.has(tagOf(wanted)) ? tagOf(wanted) : 'span';
    return old?.nodeName.toLowerCase() === tag ? old : this.#document.createElement(tag);
  }
}

function stepTo(element: PageElement, position: number): string {
  return `${TAGS.has(tagOf(element)) ? tagOf(element) : ''}:nth-child(${position})`;
}

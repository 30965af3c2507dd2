// Reads the code back out of a block, however a highlighter has dressed it and an author has indented it.

/** Line numbers, buttons and pop-ups. */
const NOT_CODE = `button, nav, script, style, [aria-hidden='true'], .linenos, .lineno, .linenodiv, .linenumber, .ln, .lnt,
  .gutter, .rouge-gutter, .hljs-ln-numbers, .line-numbers-rows, .md-annotation, .twoslash-popup-container`;

/** What makes a line, whether or not a line break follows it. */
const LINE = 'tr, li, .line, .token-line, .code-line, .ec-line';

function inlineText(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(NOT_CODE)) return '';
  return node.matches('br') ? '\n' : Array.from(node.childNodes, inlineText).join('');
}

function linedText(block: Element): string {
  let text = '';
  /** Whether the last break is that of a line element, so that one in the markup would be the same break again. */
  let hasOwnBreak = false;
  const visit = (node: Node): void => {
    const isCode = node instanceof Element && !node.matches(NOT_CODE);
    if (isCode && node.querySelector(node.matches(LINE) ? LINE : `${LINE}, div`)) {
      node.childNodes.forEach(visit);
    } else if (isCode && node.matches(`${LINE}, div`)) {
      text += `${inlineText(node).replace(/\n{1,2}$/, '')}\n`;
      hasOwnBreak = true;
    } else {
      const more = inlineText(node);
      text += hasOwnBreak ? more.replace(/^\n/, '') : more;
      hasOwnBreak &&= more === '';
    }
  };
  block.childNodes.forEach(visit);
  return text;
}

const indentOf = (line: string) => line.length - line.trimStart().length;

function dedent(lines: string[]): string[] {
  const least = lines.reduce((sofar, line) => (line.trim() ? Math.min(sofar, indentOf(line)) : sofar), Infinity);
  return lines.map((line) => line.slice(least));
}

/** Without the blank lines around it, and without the indentation of the page's own markup. */
export function textOfBlock(block: Element): string {
  const text = linedText(block).replace(/\r\n?/g, '\n');
  const all = text.trimEnd().split('\n');
  const [first = '', ...rest] = all.slice(all.findIndex((line) => line.trim()));
  // The first line hugs the opening tag, and the closing tag is indented. In a template literal the spaces would count.
  const onlyRestIsIndented = /^\S/.test(text) && /\n[ \t]+$/.test(text.slice(-200)) && !text.includes('`');
  return (onlyRestIsIndented ? [first, ...dedent(rest)] : dedent([first, ...rest])).join('\n');
}

/** The outermost `pre` elements, but for those that only number the lines of another. */
export function blocksIn(element: Element): Element[] {
  const isWithin = (block: Element, selector: string) => {
    const outer = block.parentElement?.closest(selector);
    return outer !== element && element.contains(outer ?? null);
  };
  const isGutter = (block: Element) => block.textContent.trim() !== '' && inlineText(block).trim() === '';
  return [...element.querySelectorAll('pre')].filter(
    (block) => !isWithin(block, `pre, ${NOT_CODE}`) && !isGutter(block),
  );
}

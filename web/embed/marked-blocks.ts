// Gives each code block with the class `loopscope` an embed, now and whenever one is added. A framework may own the
// block and count on finding it where it was, so the block is only hidden, and the embed beside it holds a copy.
import { ATTRIBUTES } from './attributes.ts';

const MADE = 'data-from-block';

interface Pair {
  embed: HTMLElement;
  watcher: MutationObserver;
}

/** `data-host="node"`, `host="node"` or the class `loopscope-host-node`, on the block or on what is inside it. */
function settingOf(block: HTMLElement, name: string): string | null {
  for (const element of [block, ...block.querySelectorAll('div, pre, code')]) {
    const inClass = new RegExp(`(?:^|\\s)loopscope-${name}(?:-(\\S+))?(?!\\S)`).exec(element.className);
    const value = element.getAttribute(`data-${name}`) ?? element.getAttribute(name);
    // Highlighters have a `data-theme` and a `data-start` of their own.
    const isForeign =
      (name === 'theme' && !/^(light|dark)$/.test(value ?? '')) ||
      (element.matches('.line-numbers') && name === 'start');
    if (value !== null && !isForeign) return value;
    if (inClass) return (inClass[1] ?? '').replaceAll('-', name === 'start' ? ':' : ' ');
  }
  return null;
}

function copyInto(embed: HTMLElement, block: HTMLElement): void {
  block.style.removeProperty('display');
  const copy = block.cloneNode(true) as HTMLElement;
  // The embed takes the block's place, margins and all.
  embed.style.marginBlock = getComputedStyle(block).marginBlock;
  copy.style.marginBlock = '0';
  block.style.setProperty('display', 'none', 'important');
  for (const element of [copy, ...copy.querySelectorAll('[id]')]) element.removeAttribute('id');
  embed.replaceChildren(copy);
  for (const name of ATTRIBUTES) Reflect.set(embed, name, settingOf(block, name));
}

function pair(block: HTMLElement): Pair {
  // A page that was restored from a copy of its markup has the embed already.
  const embed = block.previousElementSibling?.hasAttribute(MADE)
    ? (block.previousElementSibling as HTMLElement)
    : document.createElement('loop-scope');
  embed.setAttribute(MADE, '');
  copyInto(embed, block);
  const watcher = new MutationObserver(() => {
    copyInto(embed, block);
    watcher.takeRecords();
  });
  watcher.observe(block, { subtree: true, childList: true, characterData: true, attributes: true });
  return { embed, watcher };
}

export function upgradeMarkedBlocks(): void {
  const marked = document.getElementsByClassName('loopscope');
  const pairs = new Map<HTMLElement, Pair>();

  function update(): void {
    const blocks = new Set<HTMLElement>();
    for (const element of marked) {
      const block = element.closest('pre') ?? (element.querySelector('pre') && (element as HTMLElement));
      const isInner = element.parentElement?.closest('.loopscope, loop-scope');
      if (block && !isInner && !element.matches('html, body, loop-scope')) blocks.add(block);
    }
    for (const [block, { embed, watcher }] of pairs) {
      if (blocks.has(block)) continue;
      watcher.disconnect();
      embed.remove();
      block.style.removeProperty('display');
      pairs.delete(block);
    }
    for (const block of blocks) {
      const found = pairs.get(block) ?? pair(block);
      pairs.set(block, found);
      if (block.previousElementSibling !== found.embed) block.before(found.embed);
    }
  }

  update();
  new MutationObserver(update).observe(document, { subtree: true, childList: true, attributeFilter: ['class'] });
}

// Writes down every global of the real Chromium, and every member of the interfaces that Loopscope models, so that
// what the engine lacks is refused by name. With Chromium and clang-format on the PATH: node THIS-FILE
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { withChromium } from './record/chromium.mjs';
import { describeInterfaces, describeStyles, describeThreads, interfacesOfTags } from './record/chromium-surface.mjs';
import { root, run } from './steps/command.mjs';

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/);

const SHARED = words(`AbortController AbortSignal Blob BroadcastChannel CustomEvent DOMException Event EventTarget
  Headers MessageChannel MessageEvent MessagePort Performance Request Response TextDecoder TextEncoder URL URLSearchParams`);
const THREADS = words(`AudioContext AudioDestinationNode AudioNode AudioWorklet AudioWorkletNode BaseAudioContext Worker
  Worklet`);
const BROWSER = words(`CharacterData Comment CSSStyleDeclaration Document DocumentFragment DocumentType DOMStringMap
  DOMTokenList Element ErrorEvent FocusEvent HashChangeEvent History HTMLCollection HTMLDocument HTMLElement
  HTMLFormControlsCollection HTMLOptionsCollection IdleDeadline InputEvent KeyboardEvent Location MouseEvent
  MutationObserver MutationRecord Navigator Node NodeList PageTransitionEvent PointerEvent PopStateEvent ProgressEvent
  PromiseRejectionEvent Scheduler Storage SubmitEvent SVGElement TaskController TaskPriorityChangeEvent TaskSignal Text
  UIEvent Window XMLHttpRequest XMLHttpRequestEventTarget HTMLMediaElement`);

// The engine adds members of its own to the interfaces of these tags. The others only reflect attributes.
const MODELLED_TAGS = words('a button form iframe img input label option script select template textarea');
const PLAIN_TAGS = words(`abbr address area article aside audio b base bdi bdo big blockquote body br canvas caption
  center cite code col colgroup data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption figure
  font footer h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe ins kbd legend li link main map mark menu meta meter
  nav noscript object ol optgroup output p picture pre progress q rp rt ruby s samp search section slot small source
  span strike strong style sub summary sup table tbody td tfoot th thead time title tr track tt u ul unknown var video
  wbr`);

const COMMON_STYLES = words(`align-items background background-color border-color border-radius border-style
  border-width bottom box-sizing color cursor display flex-direction flex-wrap float font-size font-style font-weight gap
  height justify-content left letter-spacing line-height list-style-type margin margin-bottom margin-left margin-right
  margin-top max-height max-width min-height min-width opacity overflow padding padding-bottom padding-left
  padding-right padding-top pointer-events position right text-align text-decoration text-transform top transform
  visibility white-space width z-index`);
const KEYWORDS = words(`absolute auto baseline block bold bolder border-box capitalize center circle collapse column
  content-box dashed default disc dotted end fixed flex flex-end flex-start grid hidden inline inline-block inline-flex
  italic justify large left lighter line-through lowercase medium none normal not-allowed nowrap pointer pre pre-wrap
  relative right row scroll small solid space-around space-between square start static sticky stretch table underline
  uppercase visible wait wrap`);

/**
 * "HTMLDivElement" gives "kHtmlDivElement".
 * @param {string} name
 */
const constantFor = (name) =>
  `k${name.replace(/HTML|XML|DOM|CSS|SVG|URL|UI/, (word) => word[0] + word.slice(1).toLowerCase())}`;

/** @param {import('./record/chromium-surface.mjs').Table} table */
const rowsOf = ({ rows, rest }) => [...rows, `unsupported("${rest.join(' ')}")`].join(', ');

/** @param {import('./record/chromium-surface.mjs').Interface} described */
function surfaceOf({ name, length, prototype, statics }) {
  const constant = constantFor(name);
  return `inline constexpr Member ${constant}Prototype[] = {to_string_tag("${name}"), ${rowsOf(prototype)}};
inline constexpr Member ${constant}Statics[] = {${rowsOf(statics)}};
inline constexpr Surface ${constant}{"${name}", ${length}, ${constant}Prototype, ${constant}Statics};\n`;
}

/**
 * @param {string} file
 * @param {string} purpose
 * @param {string} include
 * @param {string[]} parts
 */
function write(file, purpose, include, parts) {
  const target = path.join(root, 'engine/hosts', file);
  writeFileSync(
    target,
    `// ${purpose}\n// Written by scripts/generate-browser-surface.mjs. Do not edit.\n#pragma once\n\n#include "${include}"\n
namespace loopscope::surface {\n\n${parts.join('\n')}\n}  // namespace loopscope::surface\n`,
  );
  run('clang-format', ['-i', target]);
}

await withChromium(async (browser) => {
  const tags = await browser.evaluate(interfacesOfTags, [...MODELLED_TAGS, ...PLAIN_TAGS].sort());
  const elements = [...new Set(Object.values(tags))].filter((name) => name !== 'HTMLElement');
  const names = [...SHARED, ...BROWSER, ...elements];
  const { interfaces, globals } = await browser.evaluate(describeInterfaces, { names, tags });
  const styles = await browser.evaluate(describeStyles, { common: COMMON_STYLES, keywords: KEYWORDS });
  const modelled = MODELLED_TAGS.map((tag) => tags[tag]);
  const plain = interfaces.filter(({ name }) => elements.includes(name) && !modelled.includes(name));

  write(
    'common/shared_surface.h',
    'What Chromium has on the interfaces that both hosts share.',
    'hosts/common/event_target.h',
    interfaces.slice(0, SHARED.length).map(surfaceOf),
  );
  write('browser/surface.h', "Chromium's globals, interfaces and style properties.", 'hosts/browser/reflection.h', [
    `inline constexpr Member kGlobals[] = {${rowsOf(globals)}};\n`,
    ...interfaces.slice(SHARED.length).map(surfaceOf),
    `inline constexpr std::string_view kStyleProperties = " ${styles.names.join(' ')} ";\n`,
    `inline constexpr StyleGrammar kStyleGrammars[] = {${styles.grammars.join(', ')}};\n`,
  ]);
  const [worker, worklet] = await browser.evaluate(describeThreads, String(describeInterfaces));
  write('browser/worker_surface.h', 'What Chromium has in and around its workers.', 'hosts/common/event_target.h', [
    `inline constexpr Member kWorkerGlobals[] = {${rowsOf(worker)}};\n`,
    `inline constexpr Member kWorkletGlobals[] = {${rowsOf(worklet)}};\n`,
    ...(await browser.evaluate(describeInterfaces, { names: THREADS, tags })).interfaces.map(surfaceOf),
  ]);
  write('browser/element_surface.h', 'The interface of each HTML tag.', 'hosts/browser/surface.h', [
    ...plain.map(({ name, parent }) => {
      const constant = constantFor(name);
      return `inline constinit const Builtin ${constant}Builtin = web_interface<${constant}>(&loopscope::${constantFor(parent)});`;
    }),
    `\ninline constexpr Member kElementGlobals[] = {${plain.map(({ name }) => `builtin_member("${name}", ${constantFor(name)}Builtin)`).join(', ')}};\n`,
    `// In alphabetical order.\ninline constexpr TagInterface kTags[] = {${Object.entries(tags)
      .map(([tag, name]) => {
        const isPlain = plain.some((described) => described.name === name);
        return `{"${tag}", &${isPlain ? `${constantFor(name)}Builtin` : `loopscope::${constantFor(name)}`}}`;
      })
      .join(', ')}};\n`,
  ]);
});

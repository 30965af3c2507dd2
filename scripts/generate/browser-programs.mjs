// Random programs that mix the browser's scheduling APIs and have no race, however slow the machine.
//
// A program is a chain of stages. Each starts in an idle callback, so when all that the last one began is over. Tasks
// that are ready at once have one order, so they mix freely. A stage adds only one source whose timing is open: timers,
// which it waits for until all are overdue, or one frame, or one request. Other programs answer one real click.
import { maybeThrow, MICROTASK_STATEMENTS, withName, Writer } from './writer.mjs';

export const LAST_LINE = 'the end';

const DEPTH = 3;

const HTML = '<div id="outer"><p id="inner"><button id="real">Real</button></p></div>';

const PRELUDE = `
function spin(ms) { const start = performance.now(); while (performance.now() - start < ms); }
function finish() { console.log('${LAST_LINE}'); }
const posted = new Map();
addEventListener('message', ({ data }) => posted.get(data)());
addEventListener('error', (event) => { console.log('error', event.error.message); event.preventDefault(); });
addEventListener('unhandledrejection', (event) => { console.log('unhandled', event.reason); event.preventDefault(); });
addEventListener('rejectionhandled', (event) => console.log('handled late', event.reason));
new MutationObserver((records) => console.log('changes', records.map(({ type }) => type).join()))
  .observe(outer, { subtree: true, childList: true, attributes: true });`;

/** @param {Writer} w */
const priority = (w) => `'${w.pick(['user-blocking', 'user-visible', 'background'])}'`;
/** @param {Writer} w */
const listenerOptions = (w) => w.pick(['false', 'true', '{ once: true }']);

/** @type {import('./writer.mjs').Statement[]} */
const STATEMENTS = [
  ...MICROTASK_STATEMENTS,
  (w, depth) => `queueMicrotask(${w.callback(depth, maybeThrow(w))});`,
  (w, depth) => `setTimeout(${w.callback(depth)});`,
  (w, depth) => `setTimeout(${w.callback(depth, maybeThrow(w))}, 0);`,
  (w, depth) => `scheduler.postTask(${w.callback(depth)}, { priority: ${priority(w)} }).then(${w.callback(0)});`,
  (w, depth) => `scheduler.yield().then(${w.callback(depth)});`,
  (w, depth) => `posted.set(posted.size, ${w.callback(depth, maybeThrow(w))});\npostMessage(posted.size - 1);`,
  (w, depth) => `new Response('body').text().then(${w.callback(depth)});`,
  (w, depth) => `AbortSignal.timeout(0).addEventListener('abort', ${w.callback(depth)});`,
  (w) => `Promise.reject('${w.name('reason')}');`,
  (w) => `reportError(new Error('${w.name('error')}'));`,
  (w) => w.pick(["outer.append('text');", "inner.classList.toggle('on');", `inner.dataset.last = '${w.name()}';`]),
  withName((w, name, depth) => {
    const clear = `${w.pick(['setTimeout', 'queueMicrotask'])}(() => clearTimeout(${name}));`;
    return `${clear}\nconst ${name} = setTimeout(${w.callback(depth)});`;
  }),
  withName((w, name) => `const ${name} = setInterval(${w.callback(0, `clearInterval(${name});`)});`),
  withName((w, name) => {
    const handle = `() => ${name}.catch(${w.callback(0)})`;
    const later = w.pick([`setTimeout(${handle})`, `setTimeout(() => setTimeout(${handle}))`]);
    return `const ${name} = Promise.reject('${name}');\n${later};`;
  }),
  withName(
    (w, name, depth) => `const ${name} = new MessageChannel();
${name}.port2.onmessage = ${w.callback(depth - 1)};
${w.repeat(1, 2, () => `${name}.port1.postMessage(0);`)}`,
  ),
  withName(
    (w, name, depth) => `const ${name} = new TaskController({ priority: ${priority(w)} });
scheduler.postTask(${w.callback(depth)}, { signal: ${name}.signal }).catch(${w.callback(0)});
${w.pick([`${name}.abort();`, `${name}.setPriority(${priority(w)});`])}`,
  ),
  withName(
    (w, name, depth) => `const ${name} = document.createElement('div');
${name}.innerHTML = '<button></button>';
${name}.addEventListener('click', ${w.callback(0)}, ${listenerOptions(w)});
${name}.firstChild.onclick = ${w.callback(depth, maybeThrow(w))};
${name}.firstChild.click();`,
  ),
];

/**
 * Each takes the statement that starts the next stage.
 * @type {((w: Writer, next: string) => string)[]}
 */
const STAGES = [
  (w, next) => `${next}\n${w.block(DEPTH, 4)}`,
  (w, next) => `${next}\n${w.repeat(1, 2, (index) => `setTimeout(${w.callback(DEPTH - 1)}, ${index + 1});`)}
${w.block(DEPTH - 1)}\nspin(4);`,
  (w, next) => `${w.repeat(1, 3, () => `requestAnimationFrame(${w.callback(DEPTH - 1, maybeThrow(w))});`)}
requestAnimationFrame(() => { ${next} });`,
  (w, next) => `fetch('${w.pick(['note.txt', 'missing.txt'])}').then((response) => response.text()).then((text) => {
${next}\n${w.log('text')}\n${w.block(DEPTH)}\n});`,
  (w, next) => `const request = new XMLHttpRequest();
request.onload = ${w.callback(DEPTH - 1)};
request.onloadend = ${w.callback(DEPTH - 1, next)};
request.open('GET', 'note.txt');
request.send();`,
  (w, next) => `addEventListener('hashchange', ${w.callback(DEPTH - 1, next)}, { once: true });
location.hash = '${w.name()}';
${w.block(DEPTH - 1)}`,
];

/**
 * Listeners on the path of a real click. Headless Chromium is never idle after one, so no stage follows.
 * @param {Writer} w
 */
function clickListeners(w) {
  const listener = () =>
    `${w.pick(['real', 'inner', 'outer'])}.addEventListener('click', ${w.callback(DEPTH, maybeThrow(w))}, ${listenerOptions(w)});`;
  return `${w.repeat(2, 4, listener)}\nonclick = () => setTimeout(finish, 300);`;
}

/** @param {Writer} w */
function stages(w) {
  const count = 2 + w.below(3);
  /** @param {number} index */
  const next = (index) => `requestIdleCallback(${index < count ? `stage${index}` : 'finish'});`;
  /** @param {number} index */
  const stage = (index) => `function stage${index}() {\n${w.pick(STAGES)(w, next(index + 1))}\n}`;
  return `${Array.from({ length: count }, (_, index) => stage(index)).join('\n')}\naddEventListener('load', () => { ${next(0)} });`;
}

/**
 * @param {number} seed
 * @returns {import('../record/program-file.mjs').Program}
 */
export function generateBrowserProgram(seed) {
  const w = new Writer(seed, STATEMENTS);
  const module = w.below(4) === 0;
  const isClicked = w.below(4) === 0;
  const source = `${PRELUDE}\n${isClicked ? clickListeners(w) : stages(w)}`;
  /** @type {import('loopscope').Input[]} */
  const inputs = isClicked ? [{ type: 'click', target: '#real' }] : [];
  return { source, host: 'browser', module, html: HTML, files: { 'note.txt': 'milk' }, inputs };
}

// Programs that nest scopes of every kind, and print the variables that they can see as they go.
import { Writer } from './writer.mjs';

/**
 * @typedef {object} Context
 * @property {string[]} live The names that can be read here.
 * @property {string[]} dead Those of the open blocks of this function whose declaration is still to come.
 * @property {string[]} writable
 * @property {string} pause A statement that takes this function off the stack, if it can leave.
 * @typedef {(w: Writer, context: Context, depth: number) => string} Construct
 */

/** @type {(w: Writer) => string} */
const constant = (w) => w.pick([`${w.below(100)}`, `'${w.name('text')}'`, `${w.below(10)}.5`, 'null', 'true']);

/** @type {(context: Context, name: string) => Context} */
const declare = (context, name) => ({
  ...context,
  live: [...context.live, name],
  writable: [...context.writable, name],
});

/** @type {(context: Context, pause?: string) => Context} */
const inFunction = (context, pause = '') => ({ ...context, dead: [], pause });

/**
 * Prints JSON: some live variables with their values, and the names that are in their dead zone. It reads only some, so
 * that some stay unshared, and none of the dead, so that the compiler has no reason to mark them.
 * @type {(w: Writer, context: Context) => string}
 */
const report = (w, { live, dead }) =>
  `console.log(JSON.stringify({ live: { ${live.filter(() => w.below(3) === 0)} }, dead: ${JSON.stringify(dead)} }));`;

/** @type {Construct} */
function body(w, outer, depth) {
  const names = Array.from({ length: w.below(3) }, () => w.name());
  let context = { ...outer, dead: [...outer.dead, ...names] };
  const lines = [report(w, context)];
  for (const name of [...names, undefined]) {
    if (depth > 0) lines.push(w.pick(CONSTRUCTS)(w, context, depth - 1));
    if (w.below(2) === 0) lines.push(context.pause);
    if (context.writable.length > 0) lines.push(`${w.pick(context.writable)} = ${constant(w)};`);
    if (name) {
      lines.push(`let ${name} = ${constant(w)};`);
      context = declare({ ...context, dead: context.dead.filter((other) => other !== name) }, name);
    }
    lines.push(report(w, context));
  }
  return `{\n${lines.join('\n')}\n}`;
}

/** @type {(write: (name: string, inner: (context: Context) => string, context: Context) => string) => Construct} */
const withVariable = (write) => (w, context, depth) => {
  const name = w.name();
  return write(name, (given) => body(w, declare(given, name), depth), context);
};

/** @type {Construct[]} */
const CONSTRUCTS = [
  body,
  (w, context, depth) => {
    const name = w.name();
    const inner = { ...context, live: [...context.live, name] };
    return `for (let ${name} = 0; ${name} < 2; ${name}++) ${body(w, inner, depth)}`;
  },
  withVariable((name, inner, context) => `for (let ${name} of [1, 'b']) ${inner(context)}`),
  withVariable((name, inner, context) => `for (let [${name}] of [[7]]) ${inner(context)}`),
  withVariable((name, inner, context) => `try { throw 3; } catch (${name}) ${inner(context)}`),
  withVariable((name, inner, context) => `((${name}) => ${inner(inFunction(context))})(4);`),
  withVariable((name, inner, context) => `(function ({ ${name} = 5 }) ${inner(inFunction(context))})({});`),
  withVariable((name, inner, context) => `setTimeout((${name}) => ${inner(inFunction(context))}, 0, 6);`),
  withVariable((name, inner, context) => `(async (${name}) => ${inner(inFunction(context, 'await 0;'))})(8);`),
  withVariable((name, inner, context) => `[...(function* (${name}) ${inner(inFunction(context, 'yield;'))})(9)];`),
  (w, context, depth) => `try ${body(w, context, depth)} finally ${body(w, context, 0)}`,
  (w, context, depth) => {
    const name = w.name();
    const inner = { ...context, dead: [...context.dead, name] };
    return `switch (1) { case 0: let ${name} = 1; case 1: ${body(w, inner, depth)} }`;
  },
];

/**
 * @param {number} seed
 * @returns {import('../record/program-file.mjs').Program}
 */
export function generateScopeProgram(seed) {
  const w = new Writer(seed, []);
  const source = body(w, { live: [], dead: [], writable: [], pause: '' }, 3).slice(1, -1);
  return { source, host: 'node', module: seed % 2 === 0, files: {}, inputs: [] };
}

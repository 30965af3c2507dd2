// The engines that are timed. Each runs a source from nothing to disposal, and gives what it printed.

/** @typedef {(source: string) => string} Runner */

/**
 * @param {import('../../bindings/types.ts').RunOptions} options
 * @returns {Promise<Runner>}
 */
export async function loopscope(options) {
  const engine = await loadLoopscope();
  return (source) => {
    const run = engine.run(source, { host: 'browser', limits: { work: Infinity }, ...options });
    const printed = run.output.map((entry) => entry.text).join('\n');
    run.dispose();
    return printed;
  };
}

/** @returns {Promise<import('../../bindings/types.ts').Engine>} */
export async function loadLoopscope() {
  const { load } = /** @type {typeof import('../../bindings/index.ts')} */ (
    await import(new URL('../../dist/package/index.js', import.meta.url).href)
  );
  return load();
}

/** @returns {Promise<Runner>} */
export async function quickJs() {
  const engine = await (await import('quickjs-emscripten')).getQuickJS();
  return (source) => {
    /** @type {string[]} */
    const lines = [];
    const context = engine.newContext();
    const log = context.newFunction('log', (...values) => {
      lines.push(values.map((value) => context.getString(value)).join(' '));
    });
    const console = context.newObject();
    context.setProp(console, 'log', log);
    context.setProp(context.global, 'console', console);
    context.unwrapResult(context.evalCode(source)).dispose();
    context.runtime.executePendingJobs().unwrap();
    for (const handle of [log, console, context]) handle.dispose();
    return lines.join('\n');
  };
}

/** @returns {Promise<Runner>} */
export async function jsInterpreter() {
  const Interpreter = (await import('js-interpreter')).default;
  return (source) => {
    /** @type {string[]} */
    const lines = [];
    const interpreter = new Interpreter(source, (self, global) => {
      self.setProperty(
        global,
        'console',
        self.nativeToPseudo({ log: (/** @type {unknown} */ value) => lines.push(String(value)) }),
      );
    });
    while (interpreter.step());
    return lines.join('\n');
  };
}

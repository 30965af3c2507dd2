// Functions that run inside Chromium and describe it as rows of the engine's tables. Each is sent there as text, so it
// can use nothing else from this file.

/**
 * @typedef {{ rows: string[], rest: string[] }} Table Rows that the engine can make by rule, and signed other names.
 * @typedef {{ name: string, parent: string, length: number, prototype: Table, statics: Table }} Interface
 */

/** @param {string[]} tags */
export function interfacesOfTags(tags) {
  return Object.fromEntries(tags.map((tag) => [tag, document.createElement(tag).constructor.name]));
}

/** @param {{ names: string[], tags: Record<string, string> }} wanted */
export function describeInterfaces({ names, tags }) {
  /** @type {Record<string, object>} */
  const singletons =
    'document' in globalThis ? { Document: document, Navigator: navigator, Performance: performance } : {};
  // A worker has many of its globals on its prototypes.
  const scopes = [globalThis];
  for (
    let above = Object.getPrototypeOf(globalThis);
    /GlobalScope$/.test(above.constructor.name);
    above = Object.getPrototypeOf(above)
  )
    scopes.push(above);

  /**
   * The kind of row that makes a property mirror the attribute of the same name, if it does no more than that.
   * @param {string} tag
   * @param {string} key
   */
  function reflectionOf(tag, key) {
    const element = document.createElement(tag);
    const initial = Reflect.get(element, key);
    /** @param {unknown} value */
    const after = (value) => {
      Reflect.set(element, key, value);
      return `${element.getAttribute(key)} ${Reflect.get(element, key)}`;
    };
    try {
      if (initial === false && after(true) === ' true' && after(false) === 'null false') return 'reflected_flag';
      if (initial === '' && after('xY') === 'xY xY') return 'reflected_text';
      if (initial === '' && after('xY') === `xY ${location.href}xY`) return 'reflected_url';
    } catch {
      // It takes only certain values.
    }
    return undefined;
  }

  /** @param {unknown} value */
  function signOf(value) {
    if (typeof value === 'function') return 'prototype' in value ? '+' : '(';
    return typeof value === 'object' && value !== null ? '{' : '=';
  }

  /**
   * @param {object} holder
   * @param {string[]} skipped
   * @param {{ instance?: object, tag?: string }} sample
   * @returns {Table}
   */
  function tableOf(holder, skipped, { instance, tag }) {
    /** @type {Table} */
    const table = { rows: [], rest: [] };
    for (const [key, { get, set, value, enumerable }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      if (skipped.includes(key) || key.startsWith('__')) continue;
      const reflection = set && tag && reflectionOf(tag, key);
      const isGlobal = scopes.some((scope) => scope === holder);
      const sign = signOf(get && instance ? Reflect.get(instance, key) : value);
      if (set && key.startsWith('on')) table.rows.push(`event_handler("${key}")`);
      else if (reflection) table.rows.push(`${reflection}("${key}")`);
      else if (Number.isInteger(value) && !isGlobal) table.rows.push(`web_constant("${key}", ${value})`);
      else if (isGlobal) table.rest.push(`${sign}${key}${enumerable ? '*' : ''}`);
      else table.rest.push(`${get && (set || sign === '=') ? '~' : sign}${key}`);
    }
    return table;
  }

  const interfaces = names.map((name) => {
    const constructor = Reflect.get(window, name);
    const tag = name === 'Element' ? 'b' : Object.keys(tags).find((candidate) => tags[candidate] === name);
    return {
      name,
      parent: String(Object.getPrototypeOf(constructor).name),
      length: Number(constructor.length),
      prototype: tableOf(constructor.prototype, ['constructor'], { instance: singletons[name], tag }),
      statics: tableOf(constructor, ['length', 'name', 'prototype', 'arguments', 'caller'], {}),
    };
  });
  const tables = scopes.map((scope) => tableOf(scope, ['constructor'], { instance: globalThis }));
  return {
    interfaces,
    globals: { rows: tables.flatMap(({ rows }) => rows), rest: tables.flatMap(({ rest }) => rest) },
  };
}

/**
 * @param {string} describe The text of `describeInterfaces`.
 * @returns {Promise<[Table, Table]>} The globals of a worker, and those of an audio worklet.
 */
export async function describeThreads(describe) {
  const globals = `(${describe})({ names: [], tags: {} }).globals`;
  /** @param {string} text */
  const urlOf = (text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  const context = new AudioContext();
  await context.audioWorklet.addModule(
    urlOf(
      `registerProcessor('a', class extends AudioWorkletProcessor { sent = this.port.postMessage(${globals}); process() {} })`,
    ),
  );
  /** @type {(sender: Worker | MessagePort) => Promise<Table>} */
  const messageOf = (sender) =>
    new Promise((resolve) => (sender.onmessage = (/** @type {MessageEvent<Table>} */ { data }) => resolve(data)));
  return Promise.all([
    messageOf(new Worker(urlOf(`postMessage(${globals})`))),
    messageOf(new AudioWorkletNode(context, 'a').port),
  ]);
}

/** @param {{ common: string[], keywords: string[] }} wanted */
export function describeStyles({ common, keywords }) {
  const SAMPLES = {
    kLength: '2px',
    kPercentage: '2%',
    kInteger: '2',
    kFraction: '0.5',
    kNegative: '-2px',
    kColor: 'red',
    kPair: '1px 2px',
  };
  /**
   * @param {string} name
   * @param {string} value
   */
  function keeps(name, value) {
    const { style } = document.createElement('div');
    style.setProperty(name, value);
    return style.cssText === `${name}: ${value};`;
  }
  const names = Object.keys(document.body.style).map((key) =>
    key.replace(/^webkit|[A-Z]/g, (start) => `-${start.toLowerCase()}`),
  );
  const grammars = common.map((name) => {
    const forms = Object.entries(SAMPLES).filter(([, value]) => keeps(name, value));
    const known = keywords.filter((keyword) => keeps(name, keyword));
    return `{"${name}", ${forms.map(([form]) => `StyleGrammar::${form}`).join(' | ') || 0}, " ${known.join(' ')} "}`;
  });
  return { names, grammars };
}

// Application state: an immutable reducer, an event emitter, a cache of selections, and a diff of virtual nodes.
class Emitter {
  #listeners = new Map();
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
  }
  emit(type, ...args) {
    this.#listeners.get(type)?.forEach((listener) => listener(...args));
  }
}
class Store extends Emitter {
  #state;
  constructor(reducer, initial) {
    super();
    this.#state = initial;
    this.dispatch = (action) => {
      this.#state = reducer(this.#state, action);
      this.emit('change', this.#state, action);
    };
  }
}

function reducer(state, { type, ...payload }) {
  switch (type) {
    case 'add':
      return { ...state, todos: [...state.todos.slice(-24), { done: false, ...payload }] };
    case 'toggle':
      return { ...state, todos: state.todos.map((t) => (t.id % 5 === payload.id % 5 ? { ...t, done: !t.done } : t)) };
    case 'filter':
      return { ...state, view: { ...state.view, ...payload } };
    default:
      throw new TypeError(`Unknown action: ${type}`);
  }
}

const h = (tag, props, ...children) => ({ tag, props: props ?? {}, children: children.flat() });
const rows = new WeakMap();
function Row(todo) {
  if (!rows.has(todo)) {
    const classes = ['todo', todo.done && 'done'].filter(Boolean).join(' ');
    rows.set(todo, h('li', { key: todo.id, classes }, h('input', { checked: todo.done }), todo.title));
  }
  return rows.get(todo);
}
function App({ todos, view: { hideDone } }) {
  const shown = todos.filter(({ done }) => !(hideDone && done));
  return h('main', null, h('h1', null, `${shown.length} of ${todos.length}`), h('ul', { hideDone }, shown.map(Row)));
}

function diff(before, after, path = [], patches = []) {
  if (before === after) return patches;
  if (typeof before !== 'object' || before.tag !== after?.tag) {
    patches.push({ path, replace: after });
    return patches;
  }
  for (const name in { ...before.props, ...after.props }) {
    if (!Object.is(before.props[name], after.props[name])) patches.push({ path, name });
  }
  for (const [index, child] of after.children.entries()) diff(before.children[index], child, [...path, index], patches);
  return patches;
}

const counts = new Proxy({}, { get: (target, name) => target[name] ?? 0 });
const store = new Store(reducer, { todos: [], view: { hideDone: false } });
let tree = null;
store.on('change', (_, { type }) => counts[type]++);
store.on('change', (state) => {
  const next = App(state);
  if (tree) counts.patches += diff(tree, next).length;
  tree = next;
});
for (let id = 0; id < 700; id++) {
  try {
    const type = ['add', 'toggle', 'add', 'filter', 'add', 'toggle', 'undo'][id % 7];
    store.dispatch(type === 'filter' ? { type, hideDone: id % 3 === 0 } : { type, id, title: `Task ${id}` });
  } catch {
    counts.errors++;
  }
}
console.log(JSON.stringify(counts));

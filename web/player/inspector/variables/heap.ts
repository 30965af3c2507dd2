// Gives each object in sight one place, so that every other mention of it can point there.
import type { Binding, ObjectView, PropertyView, Scope, ValueView } from 'loopscope';

/** A name for a value: a binding, `this`, or a property. */
export interface Slot {
  name: string;
  kind: Binding['kind'] | PropertyView['kind'] | 'this';
  value: ValueView | null;
  /** As `Binding.id`. */
  id?: number;
}

export interface Group {
  title: string;
  slots: Slot[];
  /** The full length of `slots`. */
  count: number;
}

export interface Placed {
  id: number;
  value: ValueView;
  /** The slot that it is drawn at, or that its card is named after. */
  home: Slot;
  /** Every way to it that is in sight, such as `user` and `list[0]`. The first is its home's. */
  paths: string[];
  hasCard: boolean;
  /** Set while it is open. */
  contents?: { properties: Group; closure?: Group };
}

export interface Heap {
  objects: Map<number, Placed>;
  /** For each variable that closures can share: what holds it. */
  holders: Map<number, string[]>;
}

export const THIS = 'this';

export const groupOf = ({ title, bindings, count }: Scope): Group => ({ title, slots: bindings, count });

function pathTo({ name, kind }: Slot, owner: string): string {
  if (kind === 'entry') return `${owner} → ${name}`;
  return /^[\p{ID_Start}$_#[]/u.test(name) ? `${owner}.${name}` : `${owner}[${name}]`;
}

function contentsOf({ properties, count, closure }: ObjectView): NonNullable<Placed['contents']> {
  // An object that is a Map's key gets a row of its own, so that it can be opened.
  const slots = properties.flatMap(({ key, kind, value, keyValue }): Slot[] =>
    keyValue?.object === undefined
      ? [{ name: key, kind, value }]
      : [
          { name: 'key', kind, value: keyValue },
          { name: 'its value', kind, value },
        ],
  );
  return {
    properties: { title: '', slots, count: count + slots.length - properties.length },
    closure: closure && closure.count > 0 ? groupOf(closure) : undefined,
  };
}

/** Goes breadth first, so that an object is at home by its shortest path. */
export function layOut(scopes: Group[], described: Record<number, ObjectView>, open: ReadonlySet<number>): Heap {
  const heap: Heap = { objects: new Map(), holders: new Map() };
  const meet = (slot: Slot, path: string, holder: string, isVariable = false): void => {
    const { value } = slot;
    if (slot.id !== undefined) heap.holders.set(slot.id, [...(heap.holders.get(slot.id) ?? []), holder]);
    if (value?.object === undefined) return;
    const known = heap.objects.get(value.object);
    const placed = known ?? { id: value.object, value, home: slot, paths: [], hasCard: false };
    // A card for every declared function would bury the data.
    const isPlainFunction = value.type === 'function' && !known && !described[placed.id]?.closure?.count;
    placed.hasCard ||= isVariable && !isPlainFunction;
    placed.paths.push(path);
    heap.objects.set(placed.id, placed);
  };
  for (const { slots, title } of scopes) for (const slot of slots) meet(slot, slot.name, title, true);
  for (const placed of heap.objects.values()) {
    const object = described[placed.id];
    if (!object || !open.has(placed.id)) continue;
    const [path = ''] = placed.paths;
    const { properties, closure } = (placed.contents = contentsOf(object));
    for (const slot of closure?.slots ?? []) meet(slot, `${slot.name} of ${path}`, path);
    for (const slot of properties.slots) meet(slot, pathTo(slot, path), path);
  }
  return heap;
}

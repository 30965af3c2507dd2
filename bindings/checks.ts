// Small checks of untrusted values, from which those of options and links are built.

/** Returns a plain copy of the value, or throws a TypeError that names it. */
export type Check<T> = (value: unknown, name: string) => T;

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  return String(value);
}

export function expecting<T>(expected: string, test: (value: unknown) => boolean): Check<T> {
  return (value, name) => {
    if (!test(value)) throw new TypeError(`${name} must be ${expected}, not ${describe(value)}.`);
    return value as T;
  };
}

export const number = (expected: string, test: (value: number) => boolean) =>
  expecting<number>(expected, (value) => typeof value === 'number' && test(value));

export const oneOf = <T extends string>(...names: T[]) =>
  expecting<T>(`one of ${names.map((name) => `"${name}"`).join(', ')}`, (value) => names.includes(value as T));

export const string = expecting<string>('a string', (value) => typeof value === 'string');
export const boolean = expecting<boolean>('true or false', (value) => typeof value === 'boolean');
export const array = expecting<unknown[]>('an array', Array.isArray);
export const object = expecting<Record<string, unknown>>(
  'a plain object',
  (value) => Object.prototype.toString.call(value) === '[object Object]',
);

/** Fields that are null or undefined count as left out. */
export function fields<T>(checks: { [Key in keyof T]-?: Check<T[Key]> }, required: (keyof T)[] = []): Check<T> {
  return (value, name) => {
    const given = object(value, name);
    const entries = Object.entries<Check<unknown>>(checks)
      .filter(([key]) => (given[key] ?? null) !== null || required.includes(key as keyof T))
      .map(([key, check]) => [key, check(given[key], `${name}.${key}`)]);
    return Object.fromEntries(entries) as T;
  };
}

export function recordOf<T>(check: Check<T>): Check<Record<string, T>> {
  return (value, name) =>
    Object.fromEntries(
      Object.entries(object(value, name)).map(([key, entry]) => [key, check(entry, `${name}["${key}"]`)]),
    );
}

export const listOf =
  <T>(check: Check<T>): Check<T[]> =>
  (value, name) =>
    Array.from(array(value, name), (item, index) => check(item, `${name}[${index}]`));

/** Text that is no number stays as it is, for the check of the options to quote. */
export function numeric(text: string | undefined): number | string | undefined {
  return text?.trim() && !Number.isNaN(Number(text)) ? Number(text) : text;
}

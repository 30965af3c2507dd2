// Run options as JSON, which has no Infinity, though a limit may be that.

export const toJson = (value: unknown): string =>
  JSON.stringify(value, (_key, part: unknown) => (part === Infinity ? Number.MAX_VALUE : part));

// The attributes of <loop-scope>.

export const FLAGS = ['autoplay', 'readonly', 'quiz', 'free'];

export const ATTRIBUTES = [
  ...FLAGS,
  ...'host module typescript seed source options config link'.split(' '),
  ...'panels start note goal prompt theme height playground'.split(' '),
];

/** Undefined if it is left out. Frameworks write a false one as "false". */
export function flagOf(element: Element, name: string): boolean | undefined {
  const value = element.getAttribute(name);
  return value === null ? undefined : value !== 'false';
}

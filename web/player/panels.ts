// The parts that a player can show, and the room that they need. It imports nothing, so that a page can reserve that
// room before the player has loaded.
export const PANELS = ['code', 'stack', 'loop', 'queues', 'console', 'page', 'controls', 'views'] as const;

export type Panel = (typeof PANELS)[number];

/** Narrower than this, the panels stand in one column. */
export const TWO_COLUMNS = 620;

const CODE_LINE = 19.2;
const MOST_LINES = 22;

/** The height in pixels that suits a compact player of this width. */
export function compactHeight(lineCount: number, width: number, panels: readonly Panel[] = PANELS): number {
  const room = (height: number, ...users: Panel[]) => (users.some((panel) => panels.includes(panel)) ? height : 0);
  const isNarrow = width < TWO_COLUMNS;
  // In one column some lines wrap.
  const lines = Math.min(Math.max(lineCount, 4) * (isNarrow ? 1.2 : 1), MOST_LINES);
  const code = room(58 + lines * CODE_LINE, 'code');
  const machine = room(isNarrow ? 190 : 240, 'stack', 'queues') + room(33, 'loop');
  const results = room(isNarrow ? 105 : 125, 'console', 'page');
  const body = isNarrow ? code + machine + results : Math.max(code + results, machine);
  return Math.ceil(body + room(isNarrow ? 125 : 85, 'controls') + 5);
}

// The keys that drive a player. The page lists them from this table.
import type { Playback, Stride } from './playback.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** What the keys and the menu act on. */
export interface Commands {
  readonly playback: Playback;
  readonly isPresenting: boolean;
  readonly toggleMenu: () => void;
  readonly togglePresenting: () => void;
  readonly explain: () => void;
  /** Closes the topmost thing that is open, and says whether there was one. */
  readonly dismiss: () => boolean;
}

interface Shortcut {
  /** Values of `KeyboardEvent.key`, in lower case. */
  keys: string[];
  shown: string[];
  does: string;
  /** The second key of a pair, or Shift with a letter, goes the other way. False leaves the key to the browser. */
  act(commands: Commands, isReversed: boolean): unknown;
}

const jump = (letter: string, stride: Stride, does: string): Shortcut => ({
  keys: [letter],
  shown: [letter.toUpperCase()],
  does: `Next ${does} (Shift: previous)`,
  act: ({ playback }, isReversed) => playback.move(isReversed, stride),
});

function changeSpeed(playback: Playback, isSlower: boolean): void {
  const { speed } = playback;
  playback.speed =
    (isSlower ? SPEEDS.findLast((other) => other < speed) : SPEEDS.find((other) => other > speed)) ?? speed;
}

export const SHORTCUTS: Shortcut[] = [
  {
    keys: ['arrowright', 'arrowleft'],
    shown: ['←', '→'],
    does: 'Back, forward',
    act: ({ playback }, isReversed) => playback.move(isReversed),
  },
  {
    keys: ['end', 'home'],
    shown: ['Home', 'End'],
    does: 'The start, the end',
    act: ({ playback }, isReversed) => playback.seek(isReversed ? 0 : 'end'),
  },
  {
    keys: [' '],
    shown: ['Space'],
    does: 'Play or pause (Ctrl+Enter in the editor)',
    act: ({ playback }) => playback.togglePlay(),
  },
  jump('s', 'statement', 'statement'),
  jump('j', 'job', 'job'),
  jump('l', 'output', 'printed line'),
  {
    keys: ['+', '-', '='],
    shown: ['−', '+'],
    does: 'Slower, faster',
    act: ({ playback }, isReversed) => changeSpeed(playback, isReversed),
  },
  { keys: ['w'], shown: ['W'], does: 'Why does this run now?', act: ({ explain }) => explain() },
  { keys: ['p'], shown: ['P'], does: 'Present', act: ({ togglePresenting }) => togglePresenting() },
  {
    keys: ['pagedown', 'pageup'],
    shown: ['PgUp', 'PgDn'],
    does: 'Back, forward, while presenting',
    act: ({ playback, isPresenting }, isReversed) => {
      if (isPresenting) playback.move(isReversed);
      return isPresenting;
    },
  },
  { keys: ['?'], shown: ['?'], does: 'This list', act: ({ toggleMenu }) => toggleMenu() },
  { keys: ['escape'], shown: ['Esc'], does: 'Close what is open', act: ({ dismiss }) => dismiss() },
];

/** Whether the focused element has a use of its own for the key. */
function isTaken(event: KeyboardEvent, key: string): boolean {
  const [target] = event.composedPath();
  // A presenter's remote control works wherever the focus is.
  if (key.startsWith('page')) return false;
  if (event.defaultPrevented) return true;
  if (!(target instanceof Element) || key === 'escape') return false;
  if (target.matches('[type=range]')) return key.length > 1;
  if (target.matches('button, summary, [role=button]')) return key === ' ';
  return target.matches('input, select, textarea:not([readonly]), [contenteditable=true]');
}

export function handleKey(event: KeyboardEvent, commands: Commands): void {
  const isCommand = event.ctrlKey || event.metaKey;
  const playsFromAnywhere = isCommand && event.key === 'Enter';
  const key = playsFromAnywhere ? ' ' : event.key.toLowerCase();
  const isModified = isCommand || event.altKey || (event.shiftKey && key.length > 1);
  if (!playsFromAnywhere && (isModified || isTaken(event, key))) return;
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
  const isReversed = shortcut?.keys.length === 1 ? event.shiftKey : shortcut?.keys[1] === key;
  if (shortcut && shortcut.act(commands, isReversed) !== false) event.preventDefault();
}

// The keys that move through a run.
import type { Playback } from './playback.ts';

const ACTIONS: Record<string, (playback: Playback) => void> = {
  ArrowLeft: (playback) => playback.stepBy(-1),
  ArrowRight: (playback) => playback.stepBy(1),
  Home: (playback) => playback.seek(0),
  End: (playback) => playback.goToEnd(),
  ' ': (playback) => playback.togglePlay(),
};

/** Whether the focused element has a use of its own for the key. */
function isTaken(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches('[type=range]')) return event.key !== ' ';
  if (target.matches('button')) return event.key === ' ';
  return target.isContentEditable || target.matches('input, textarea, select');
}

export function handleKey(event: KeyboardEvent, playback: Playback): void {
  const isCommand = event.ctrlKey || event.metaKey;
  const isPlain = !isCommand && !event.altKey && !event.shiftKey && !isTaken(event);
  // Ctrl+Enter plays even from the editor.
  const action = isCommand && event.key === 'Enter' ? ACTIONS[' '] : isPlain && ACTIONS[event.key];
  if (!action) return;
  event.preventDefault();
  action(playback);
}

// Turns what a link holds into what a player takes, and back.
import type { LinkSnippet, LinkState } from 'loopscope/link';
import type { Position } from '../player/playback.ts';
import type { Player } from '../player/player.ts';
import { EMPTY_SNIPPET, type Snippet } from '../player/snippet.ts';

export type Shared = LinkState & { snippet: LinkSnippet };

export const snippetFrom = (linked: LinkSnippet): Snippet => ({ ...EMPTY_SNIPPET, ...linked });

/** `onNear` is called if the run has no such moment. */
export function positionOf(moment: string | undefined, onNear?: () => void): Position {
  if (moment === undefined || moment === 'start') return 0;
  if (moment === 'end') return moment;
  return async (run) => {
    const { step, exact } = await run.findMoment(moment);
    if (!exact) onNear?.();
    return step;
  };
}

/** Leaves out the parts that are empty. */
export function linkSnippetFrom({ html, files, inputs, ...rest }: Snippet): LinkSnippet {
  return {
    ...rest,
    ...(html !== '' && { html }),
    ...(Object.keys(files).length > 0 && { files }),
    ...(inputs.length > 0 && { inputs }),
  };
}

/** What the player shows, once it has caught up with the reader's last edit or move. */
export async function stateOf(player: Player): Promise<Shared> {
  const moment = await player.settled();
  return {
    snippet: linkSnippetFrom(moment?.snippet ?? player.snippet),
    moment: moment && moment.index > 0 ? await moment.run.nameMoment(moment.index) : undefined,
  };
}

/** The address of the page that opens a link, on the site of the playground at `playground`. */
export const pageFor = (state: LinkState, playground: string): URL =>
  new URL(state.practice ? 'learn/practice.html' : '', playground);

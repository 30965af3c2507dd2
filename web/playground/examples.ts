// The menu of examples, by lesson. They are the snippets in learn/ that have an `example` title.
import listed from 'virtual:examples';
import type { Snippet } from '../player/snippet.ts';
import { snippetFrom } from '../share/opening.ts';

const examples = listed.map((example) => ({ ...example, snippet: snippetFrom(example.snippet) }));

export const FIRST_EXAMPLE = examples.find(({ isFirst }) => isFirst)?.snippet ?? snippetFrom({ source: '' });

export const EXAMPLES: Record<string, { title: string; snippet: Snippet }[]> = {};
for (const example of examples) (EXAMPLES[example.group] ??= []).push(example);

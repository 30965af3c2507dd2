// The script of a lesson, a page of puzzles or the contents: it brings questions to life, and shows the reader's progress.
import type { LinkSnippet, Question } from 'loopscope/link';
import { forgetProgress, readProgress, watchProgress } from '../progress.ts';
import { SITE } from './site.ts';

const NEAR = '800px';

async function mountQuestion(block: HTMLElement, question: Question): Promise<void> {
  await (question.kind === 'quiz' ? import('../quiz.ts') : import('../exercise.ts'));
  const section = block.closest('section') as HTMLElement;
  const answer = section.querySelector('details');
  const element: HTMLElement = document.createElement(`loopscope-${question.kind}`);
  Object.assign(element, { question, progressId: section.dataset.questions, site: SITE, hidesCode: true });
  element.addEventListener('verdict', (event) => {
    if (answer && event.isRight) answer.open = true;
  });
  section.insertBefore(element, answer);
  if (question.kind === 'quiz') return;
  // An exercise shows its own code, files and goal.
  for (const part of [block, ...section.querySelectorAll<HTMLElement>(':scope > .part')]) part.hidden = true;
}

async function mountShuffle(block: HTMLElement, given: LinkSnippet): Promise<void> {
  await import('./shuffle.ts');
  block.replaceWith(Object.assign(document.createElement('loopscope-shuffle'), { given }));
}

const nearness = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      nearness.unobserve(target);
      const block = target as HTMLElement;
      const { question, shuffle } = block.dataset;
      if (question) void mountQuestion(block, JSON.parse(question) as Question);
      if (shuffle) void mountShuffle(block, JSON.parse(shuffle) as LinkSnippet);
    }
  },
  { rootMargin: NEAR },
);
for (const block of document.querySelectorAll('[data-question], [data-shuffle]')) nearness.observe(block);

const badges = Array.from(document.querySelectorAll<HTMLElement>('[data-questions]'), (holder) => {
  const badge = Object.assign(document.createElement('span'), { className: 'progress' });
  if (holder.localName === 'section') holder.querySelector('h2')?.append(' ', badge);
  else holder.querySelector('a')?.after(' ', badge);
  return { badge, ids: holder.dataset.questions?.match(/\S+/g) ?? [] };
});

const forget = Object.assign(document.createElement('button'), { textContent: 'Forget my progress' });
forget.addEventListener('click', () => {
  if (confirm('Forget your answers and your code for every question?')) forgetProgress();
});
document.querySelector('#your-own')?.after(forget);

function showProgress(): void {
  for (const { badge, ids } of badges) {
    const solved = ids.filter((id) => readProgress(id).solved).length;
    const isDone = solved > 0 && solved === ids.length;
    badge.textContent = isDone ? '✓ Solved' : solved > 0 ? `${solved} of ${ids.length} solved` : '';
    badge.classList.toggle('done', isDone);
  }
  forget.hidden = badges.every(({ badge }) => badge.textContent === '');
}

showProgress();
watchProgress(showProgress);

// Checks a solution on the page's workers: the players' for the run, and the other for the search of its orders.
import type { Question } from 'loopscope/link';
import { judgeSolution, type PracticeEngine, type Verdict } from 'loopscope/practice';
import { engine } from '../player/engine.ts';
import { ordersOf } from '../player/orders/search.ts';
import { snippetFrom } from '../share/opening.ts';

const workers: PracticeEngine = {
  run: (source, options) => engine.run(source, options),
  orders: (source, options) => ordersOf(snippetFrom({ ...options, source })),
};

export const judge = (question: Question, source: string): Promise<Verdict> => judgeSolution(workers, question, source);

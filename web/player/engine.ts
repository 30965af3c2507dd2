// The one worker that all the players of a page share.
import { WorkerEngine } from 'loopscope/worker';

export const engine = new WorkerEngine();

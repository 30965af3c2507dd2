// For each rule that a "why" can name, the part of the tutorial that teaches it.
import type { RuleId } from 'loopscope';

export interface RuleLesson {
  title: string;
  /** From the root of the site. */
  path: string;
}

const at = (title: string, page: string, section: string): RuleLesson => ({
  title,
  path: `learn/${page}.html#${section}`,
});

const MICROTASKS = at('Microtasks', 'microtasks', 'a-second-queue');
const TICKS = at('process.nextTick', 'next-tick', 'two-queues-after-every-callback');
const TIMERS = at('Tasks and timers', 'timers', 'a-delay-is-a-minimum');
const PRIORITIES = at('Task priorities', 'task-queues', 'priorities');

export const RULE_LESSONS: Record<RuleId, RuleLesson> = {
  'run-to-completion': at('Run to completion', 'event-loop', 'run-to-completion'),
  'microtasks-first': MICROTASKS,
  'microtask-order': MICROTASKS,
  'microtasks-drain': TICKS,
  'ticks-first': TICKS,
  'tick-order': TICKS,
  'task-order': at('The event loop', 'event-loop', 'three-parts'),
  'task-priority': PRIORITIES,
  'node-phases': at("Node's phases", 'node-phases', 'the-circle'),
  'timer-delay': TIMERS,
  'timer-clamp': TIMERS,
  'promise-pending': at('Promise chains', 'promises', 'one-link-one-microtask'),
  'promise-adoption': at('Returning a promise', 'promises', 'returning-a-promise'),
  'await-pauses': at('async and await', 'async-await', 'tick-by-tick'),
  'next-frame': at('Rendering', 'rendering', 'frames'),
  'idle-time': PRIORITIES,
  'outside-work': at('Who does the waiting', 'event-loop', 'three-parts'),
  'message-delivery': at('Workers and messages', 'agents-and-realms', 'workers-a-second-loop'),
};

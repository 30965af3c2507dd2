// The parts of the player that load on demand. To add one, add its row.
import type { ViewElement } from './context.ts';

export interface Mount {
  load: () => Promise<new () => ViewElement>;
}

export interface View extends Mount {
  name: string;
  title: string;
  /** Whether it covers the other panels. */
  fills?: boolean;
  /** Whether it has no button, and is opened by another view. */
  unlisted?: boolean;
}

/** What the reader can open, in the order of their buttons. */
export const VIEWS: View[] = [
  { name: 'why', title: 'Why', load: async () => (await import('./inspector/why/why.ts')).WhyView },
  {
    name: 'promises',
    title: 'Promises',
    load: async () => (await import('./inspector/promises/promises.ts')).PromisesView,
  },
  {
    name: 'variables',
    title: 'Variables',
    load: async () => (await import('./inspector/variables/variables.ts')).VariablesView,
  },
  {
    name: 'timeline',
    title: 'Timeline',
    load: async () => (await import('./inspector/timeline/timeline.ts')).TimelineView,
  },
  {
    name: 'compare',
    title: 'Compare',
    fills: true,
    load: async () => (await import('./orders/compare.ts')).CompareView,
  },
  {
    name: 'orders',
    title: 'Orders',
    unlisted: true,
    load: async () => (await import('./orders/orders.ts')).OrdersView,
  },
];

/** What may have a remark on any run. Each is drawn at the foot of the console. */
export const NOTICES: Mount[] = [{ load: async () => (await import('./orders/notice.ts')).OrdersNotice }];

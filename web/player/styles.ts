// The styles of the player's parts. Where two disagree, the later wins.
import { layoutStyles } from './layout.ts';
import { controls, tokens } from './theme.ts';
import { agentStyles } from './views/agent.ts';
import { cardStyles } from './views/card.ts';
import { consoleStyles } from './views/console.ts';
import { drawerStyles } from './views/drawer.ts';
import { failureStyles } from './views/failure.ts';
import { listsStyles } from './views/lists.ts';
import { loopStyles } from './views/loop.ts';
import { machineStyles } from './views/machine.ts';
import { menuStyles } from './views/menu.ts';
import { panelStyles } from './views/panel.ts';
import { stackStyles } from './views/stack.ts';
import { transportStyles } from './views/transport.ts';

export const playerStyles = [
  tokens,
  controls,
  panelStyles,
  layoutStyles,
  cardStyles,
  agentStyles,
  stackStyles,
  listsStyles,
  loopStyles,
  machineStyles,
  consoleStyles,
  transportStyles,
  menuStyles,
  drawerStyles,
  failureStyles,
];

// `loopscope/element`. In an application's own bundle, no playground is near.
import { install } from './install.ts';

install();

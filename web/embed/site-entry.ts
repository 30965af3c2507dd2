// embed.js, which stands beside the playground.
import { install } from './install.ts';

install(new URL(/* @vite-ignore */ 'index.html', import.meta.url).href);

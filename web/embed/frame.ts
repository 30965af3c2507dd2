// embed.html, the page for an iframe: one embed that fills it, and shows the link in its address.
import { install } from './install.ts';

const showLink = () => document.querySelector('loop-scope')?.setAttribute('link', location.hash);

showLink();
addEventListener('hashchange', showLink);
install(new URL('index.html', location.href).href);

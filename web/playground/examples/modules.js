// A module waits for the top-level await of its imports.
import { config } from './config.js';

console.log('main sees', config);

import { core } from './core.js';
import { react } from './react.js';

console.log(JSON.stringify({ core, react }));

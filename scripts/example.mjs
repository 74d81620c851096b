// Runs an app in examples/ from a fresh clone: `npm run example -- <name> [paths…]`.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { installDependencies, installExample, root, run } from './set-up.mjs';

const [name = '', ...paths] = process.argv.slice(2);
const names = readdirSync(`${root}examples`);
if (!names.includes(name)) {
  console.error(`Usage: npm run example -- <${names.join(' | ')}>`);
  process.exit(1);
}

installDependencies();
run('npm run build -- --filter=@snake/react --output-logs=errors-only');
installExample(name);
// The example runs in its own folder, and the paths are from where the command was typed.
const quoted = paths.map((path) => `"${resolve(process.env.INIT_CWD ?? '.', path)}"`);
run(`cd examples/${name} && npm start -- ${quoted.join(' ')}`);

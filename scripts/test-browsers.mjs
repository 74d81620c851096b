// npm run test:browsers -- [firefox | webkit] [parts of test files' names]
import { installPrograms, PROGRAMS_BY_BROWSER } from './browsers/programs.mjs';
import { installDependencies, root, run } from './set-up.mjs';

/** A page that hangs can't time out its own test. */
const LIMIT_MINUTES = 15;

const words = process.argv.slice(2);
const named = words.filter((word) => Object.hasOwn(PROGRAMS_BY_BROWSER, word));
const filters = words.filter((word) => !named.includes(word));
const browsers = named.length > 0 ? named : Object.keys(PROGRAMS_BY_BROWSER);

installPrograms(browsers);
installDependencies();
run('npm run build --workspace @snake/demo');

setTimeout(() => {
  console.error(`The tests didn't end in ${LIMIT_MINUTES} minutes. A page has probably hung.`);
  process.exit(1);
}, LIMIT_MINUTES * 60_000).unref();

// Vitest runs in this process, so the browsers are stopped when this process is.
const { startVitest } = await import('vitest/node');
await startVitest('test', filters, {
  root,
  config: 'scripts/browsers/vitest.config.ts',
  project: browsers.map((browser) => `${browser}*`),
  run: true,
});

import { installBrowser, installDependencies, run } from './set-up.mjs';

installDependencies();
await installBrowser();
run('npx vitest run');

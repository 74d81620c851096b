import { installBrowser, installDependencies, installRedis, run } from './set-up.mjs';

installDependencies();
await installBrowser();
if (!installRedis()) console.warn('Install redis-server to test rooms that share a Redis.');
run('npx vitest run');
// The demo, the hosts and Storybook are tested on their production builds.
run('npm run build');
run('npx playwright test --config apps/demo');
run('npx playwright test --config apps/hosts');
run('npm run build:storybook');
run('npx playwright test --config stories/e2e');

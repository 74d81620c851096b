import { expect } from '@playwright/test';
import { run } from './testing/commands';
import { test } from './testing/fixtures';

for (const script of ['by-import.mjs', 'by-require.cjs']) {
  test(`plain Node plays, renders and throws SnakeErrors: ${script}`, async ({ host }) => {
    // A warning would spoil the JSON, and a timer left running would keep Node from ending.
    expect(JSON.parse(await run(host.dir, ['node', `node/${script}`]))).toEqual({
      status: 'won',
      length: 36,
      markup: expect.stringMatching(/data-status="ready".*<canvas/),
      errors: { core: true, bots: true, replay: true, react: true },
    });
  });
}

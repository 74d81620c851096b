import { expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run } from './testing/commands';
import { test } from './testing/fixtures';

// `output.json` is what the program printed with the first release. Mend the library, never these.
test('a program that uses every export of the first release compiles, and does the same', async ({
  host,
}) => {
  expect(
    await run(host.dir, ['node', 'node_modules/typescript/bin/tsc', '--project', 'released']),
  ).toBe('');
  const output = await run(host.dir, ['node', 'released/compiled/main.js']);
  const released = await readFile(join(host.dir, 'released/output.json'), 'utf8');
  expect(JSON.parse(output)).toEqual(JSON.parse(released));
});

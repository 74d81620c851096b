import { expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run } from './testing/commands';
import { test } from './testing/fixtures';

test("the built entry points begin with 'use client'", async ({ host }) => {
  for (const file of ['index.js', 'index.cjs', 'mini.js', 'mini.cjs']) {
    const code = await readFile(join(host.dir, 'node_modules/@snake/react/dist', file), 'utf8');
    expect(code).toMatch(/^(["']use strict["'];\s*)?["']use client["']/);
  }
});

test("bots and the replay codec stay out of a bundle that doesn't import them", async ({
  host,
}) => {
  const bundle = (entry: string) => run(host.dir, ['node', 'bundles/bundle.js', entry]);
  const board = await bundle('bundles/board.js');
  const everything = await bundle('bundles/everything.js');

  expect(board).toContain('data-snake-board');
  const traces = [
    'createAutopilot',
    'createRival',
    'toBot',
    'encodeReplay',
    'truncated-replay',
    'koreanLabels',
  ];
  expect(traces.filter((trace) => !everything.includes(trace))).toEqual([]);
  expect(traces.filter((trace) => board.includes(trace))).toEqual([]);

  // No part of their modules is left either, as a table that is built at import time would be.
  expect(board).not.toContain('core/dist/bots/');
  expect(everything).toContain('core/dist/bots/');
});

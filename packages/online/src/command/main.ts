#!/usr/bin/env node
import { Worker } from 'node:worker_threads';

/**
 * With Node's default, so many old game states survive a minor garbage collection that long ones
 * make ticks late. This equals `--max-semi-space-size=64`. The main thread's heap can't be resized
 * once Node has started, so the server runs in a worker thread.
 */
const YOUNG_GENERATION_MB = 192;

const worker = new Worker(new URL('serve.js', import.meta.url), {
  argv: process.argv.slice(2),
  resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
});
worker.on('exit', (code) => (process.exitCode = code));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => worker.postMessage('stop'));

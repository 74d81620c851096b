import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { GameState } from '@snake/core';
import { parseCalendar, type Day } from './calendar';
import { COLOR_SCHEMES, createCalendarDrawer, type CalendarDrawer } from './draw';
import { encodeGif, type Frame } from './gif';
import { playCalendar, TICK_MS } from './play';

const FRAMES_PER_TICK = 2;
const FRAME_MS = TICK_MS / FRAMES_PER_TICK;

const inExample = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

function readCalendar(file: string): Day[] {
  try {
    return parseCalendar(readFileSync(file, 'utf8'));
  } catch (error) {
    console.error(`Can't use ${file}: ${(error as Error).message}`);
    process.exit(1);
  }
}

/** The animation, with a pause on the whole calendar and another on the final total. */
async function* drawFrames(states: GameState[], draw: CalendarDrawer): AsyncIterable<Frame> {
  yield { image: draw(states[0]!), delayMs: 1000 };
  for (const state of states.slice(1)) {
    for (let frame = 1; frame <= FRAMES_PER_TICK; frame++) {
      yield { image: draw(state, frame * FRAME_MS), delayMs: FRAME_MS };
    }
    // Node frees the pixels of old frames only between tasks. Without this, a year takes gigabytes.
    await setImmediate();
  }
  yield { image: draw(states.at(-1)!), delayMs: 3000 };
}

const [file = inExample('sample.json'), folder = inExample('out')] = process.argv.slice(2);
const days = readCalendar(file);
const states = playCalendar(days);

mkdirSync(folder, { recursive: true });
for (const [name, colors] of Object.entries(COLOR_SCHEMES)) {
  const draw = await createCalendarDrawer(days, states[0]!, colors);
  const gif = await encodeGif(drawFrames(states, draw));
  const path = resolve(folder, `${name}.gif`);
  writeFileSync(path, gif);
  console.log(`Wrote ${path} (${Math.round(gif.length / 1000)} kB)`);
}

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { selectFood, selectLength } from '@snake/core';
import { GifReader } from 'omggif';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { parseCalendar } from './calendar';
import { COLOR_SCHEMES, createCalendarDrawer } from './draw';
import { playCalendar } from './play';

function jsonOf(counts: number[]) {
  const dateOf = (index) => new Date(Date.UTC(2026, 0, 1 + index)).toJSON().slice(0, 10);
  return JSON.stringify(Object.fromEntries(counts.map((count, i) => [dateOf(i), count])));
}

describe('the input', () => {
  it('may be in any order, with gaps and a byte-order mark', () => {
    const days = parseCalendar('\ufeff{ "2026-01-04": 2,\r\n "2026-01-02": 5 }');
    expect(days).toMatchObject([
      { x: 1, y: 6, count: 5 },
      { x: 1, y: 7, count: 0 },
      { x: 2, y: 1, count: 2 },
    ]);
  });

  it.each([
    ['{}', 'Expected dates'],
    ['[1]', 'Expected dates'],
    ['null', 'Expected dates'],
    ['{ "2026-02-30": 1 }', '"2026-02-30" is not a date'],
    ['{ "soon": 1 }', '"soon" is not a date'],
    ['{ "2026-01-01": -1 }', 'count of 2026-01-01'],
    ['{ "2026-01-01": "3" }', 'got "3"'],
    ['{ "2025-01-01": 1, "2026-12-31": 1 }', 'span 730 days'],
  ])('is refused if it is %s', (text, message) => {
    expect(() => parseCalendar(text)).toThrow(message);
  });
});

it.each([
  ['the sample', readFileSync(new URL('../sample.json', import.meta.url), 'utf8')],
  ['a year with no empty day', jsonOf(Array(371).fill(1))],
  ['one day', jsonOf([4])],
])('eats all of %s, and grows with each day', (_, text) => {
  const days = parseCalendar(text);
  const last = playCalendar(days).at(-1);
  expect(last.status).toBe('won');
  expect(selectFood(last)).toEqual([]);
  expect(selectLength(last)).toBe(3 + days.filter(({ count }) => count).length);
});

it('has one state for a year with nothing to eat', () => {
  expect(playCalendar(parseCalendar(jsonOf(Array(365).fill(0))))).toHaveLength(1);
});

it('counts the total up as days are eaten', async () => {
  const days = parseCalendar(jsonOf([600, 0, 600, 600]));
  const states = playCalendar(days);
  const draw = await createCalendarDrawer(days, states[0], COLOR_SCHEMES.light);
  const fillText = vi.spyOn(Object.getPrototypeOf(createCanvas(1, 1).getContext('2d')), 'fillText');
  states.forEach((state) => draw(state));
  const texts = new Set(fillText.mock.calls.map(([text]) => text));
  expect([...texts]).toEqual(['Jan', 'Total: 0', 'Total: 600', 'Total: 1,200', 'Total: 1,800']);
});

describe('the command', () => {
  function run(text) {
    const folder = mkdtempSync(join(tmpdir(), 'calendar-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'days.json');
    writeFileSync(file, text);
    const args = ['--import', 'tsx', 'src/main.ts', file, folder];
    return { folder, ...spawnSync(process.execPath, args, { encoding: 'utf8' }) };
  }

  function countPixels(pixels, color) {
    const rgb = Buffer.from(color.slice(1), 'hex');
    let count = 0;
    for (let i = 0; i < pixels.length; i += 4) {
      if (rgb.every((value, channel) => Math.abs(value - pixels[i + channel]) < 8)) count++;
    }
    return count;
  }

  it('writes a light and a dark GIF, in which the days go and the snake grows', () => {
    const { folder, status } = run(jsonOf([1, 0, 9, 9, 0, 9, 9, 9]));
    expect(status).toBe(0);
    for (const [name, colors] of Object.entries(COLOR_SCHEMES)) {
      const gif = new GifReader(readFileSync(join(folder, `${name}.gif`)));
      const pixels = new Uint8Array(gif.width * gif.height * 4);
      gif.decodeAndBlitFrameRGBA(0, pixels);
      const first = pixels.slice();
      for (let i = 1; i < gif.numFrames(); i++) gif.decodeAndBlitFrameRGBA(i, pixels);

      expect(countPixels(first, colors.background)).toBeGreaterThan((gif.width * gif.height) / 2);
      expect(countPixels(first, colors.days.at(-1))).toBeGreaterThan(500);
      expect(countPixels(pixels, colors.days.at(-1))).toBe(0);
      expect(countPixels(pixels, colors.snake)).toBeGreaterThan(
        2 * countPixels(first, colors.snake),
      );
    }
  });

  it('names the file and the mistake', () => {
    const { status, stderr } = run('{ "2026-13-01": 1 }');
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Can't use .*days\.json: "2026-13-01" is not a date/);
  });
});

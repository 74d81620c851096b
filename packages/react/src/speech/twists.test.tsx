import { createEngine, defineTwist, selectTwistData } from '@snake/core';
import { layers } from '@snake/core/twists';
import { describe, expect, test } from 'vitest';
import { koreanLabels } from '../index';
import { fakeAudio, FALL } from '../testing/audio';
import { FOOD_AHEAD, mount } from '../testing/mount';

const traps = defineTwist({
  name: 'acme/traps',
  version: 1,
  label: 'Mind the spikes',
  data: { shield: 0 },
  pieces: {
    spike: { glyph: '^', label: 'Spike', solid: true, harmful: true },
    shield: { glyph: 'S', label: 'Shield', wanted: true },
  },
  events: { found: { label: 'Found {count}' }, creak: { harmful: true } },
  onTick(game) {
    game.data.shield = game.tick === 3 ? 5 : Math.max(game.data.shield - 1, 0);
    if (game.tick === 1) game.emit('found', { player: 0, count: 2 });
    if (game.tick === 2) game.emit('creak');
  },
});

const look = {
  words: {
    en: { lines: { left: 'Shield: {ticks} ticks left' } },
    ko: {
      label: '가시를 조심하세요',
      kinds: { spike: '가시', shield: '방패' },
      events: { found: '{count}개 발견' },
      deaths: { spike: '가시에 찔렸어요' },
      lines: { left: '방패: {ticks}칸 남음' },
    },
  },
  say({ state, line }) {
    const { shield } = selectTwistData(state, traps);
    return shield ? line('left', { ticks: shield }) : undefined;
  },
};
const voiced = { ...traps, look };

function play(twist, options, props) {
  const pieces = [
    { x: 5, y: 6, kind: 'spike', heading: 'down' },
    { x: 9, y: 7, kind: 'spike' },
    { x: 7, y: 9, kind: 'shield', deadlySides: ['up', 'left'] },
  ];
  const rules = { seed: 1, food: { count: 0 }, twists: [twist.name], pieces };
  const host = mount({ ...rules, engine: createEngine([twist]), ...options }, props);
  const step = () => (options.stepOnInput ? host.press('ArrowRight') : host.tick());
  return { host, lines: [1, 2, 3, 4, 5].map(() => (step(), host.spoken)) };
}

test('a twist with no look is spoken from its labels and traits', () => {
  const { host, lines } = play(traps, { stepOnInput: true });
  expect(lines[0]).toBe(
    'Mind the spikes. Found 2. Shield (Deadly side: Up, Left): 2 Right, 2 Down. Up: Spike (Down). Right: Free. Down: Free. Left: Snake',
  );
  expect(lines[4]).toBe('Game over. Killed by Spike. Score 0');
  expect(host.getByText('Killed by Spike')).toBeVisible();
});

test("a piece's own traits come before its kind's, and before their translation", () => {
  const pieces = [
    { x: 5, y: 6, kind: 'shield', traits: { label: 'B', wanted: false } },
    { x: 8, y: 9, kind: 'spike', traits: { label: 'A', wanted: true } },
  ];
  const labels = { twists: { 'acme/traps': { kinds: { shield: 'Umbrella' } } } };
  const { lines } = play(traps, { stepOnInput: true, pieces }, { labels });
  expect(lines[0]).toMatch(/Found 2\. A: 3 Right, 2 Down\. Up: B\. /);
});

test("a death by a twist with no words of its own isn't blamed on a wall", () => {
  const onTick = (game) => game.kill(0);
  const engine = createEngine([defineTwist({ name: 'acme/bare', version: 1, onTick })]);
  const lines = [undefined, koreanLabels].map((labels) => {
    const host = mount({ engine, twists: ['acme/bare'], autoStart: true }, { labels });
    host.tick();
    return host.spoken;
  });
  expect(lines).toEqual([
    'Game over. Killed by a special rule. Score 0',
    '게임 오버. 특수 규칙에 당했어요. 점수 0',
  ]);
});

test("a twist's events sound by their traits", () => {
  const audio = fakeAudio();
  const host = mount(
    { engine: createEngine([traps]), twists: [traps.name], autoStart: true },
    { sound: true },
  );
  audio.allow();
  expect([1, 2, 3].map(() => (host.tick(), audio.heard()))).toEqual([[880], FALL, []]);
});

describe("a twist's own words", () => {
  test('its line follows each step, and on the clock is spoken only as it begins', () => {
    expect(play(voiced, { stepOnInput: true }).lines[3]).toMatch(/^Shield: 4 ticks left\. /);
    const { lines } = play(voiced, { autoStart: true });
    expect(lines.slice(2, 4)).toEqual(Array(2).fill('Shield: 5 ticks left'));
  });

  test('koreanLabels chooses its Korean', () => {
    const { lines } = play(voiced, { stepOnInput: true }, { labels: koreanLabels });
    expect(lines.join()).not.toMatch(/[a-z]/i);
    expect(lines.join()).toMatch(/2개 발견.*방패: 5칸 남음.*가시에 찔렸어요/);
  });

  test('a host overrides any of them, and the rest stay', () => {
    const twists = { 'acme/traps': { kinds: { spike: 'Cactus' } } };
    const { lines } = play(voiced, { stepOnInput: true }, { labels: { twists } });
    expect(lines[3]).toMatch(/^Shield: 4 ticks left.*Right: Cactus/);
    const wrong = { twists: { 'acme/traps': { kinds: { spike: 1 } } } };
    expect(() => mount({}, { labels: wrong })).toThrow('labels.twists.acme/traps.kinds.spike must');
  });
});

test('what lies in the dark is not given away', () => {
  const onTick = (game) => game.setLights([{ x: 4, y: 7, radius: 1 }]);
  const engine = createEngine([defineTwist({ name: 'night', version: 1, label: 'Night', onTick })]);
  const host = mount({ ...FOOD_AHEAD, engine, twists: ['night'], stepOnInput: true });
  host.press('ArrowRight');
  expect(host.spoken).toBe('Night. Up: Dark. Right: Dark. Down: Dark. Left: Snake');
});

test('the layer is told, and a body in the other one is no obstacle, but for the neck', () => {
  const options = { engine: createEngine([layers]), twists: ['layers'], stepOnInput: true };
  const host = mount({ ...FOOD_AHEAD, ...options });
  for (const code of ['ArrowRight', 'ArrowRight']) host.press(code);
  expect(host.spoken).toMatch(/Other layer\. Layer 2\. Food: .*Left: Snake$/);
  for (const code of ['ArrowDown', 'ArrowLeft']) host.press(code);
  expect(host.state.status).toBe('playing');
  expect(host.spoken).toMatch(/Up: Free\. Right: Snake/);
});

test('a death with a life left is not the end', () => {
  const host = mount({ ...FOOD_AHEAD, lives: 2, autoStart: true });
  host.tick(13);
  expect(host.spoken).toBe('Hit a wall. Lives 1');
});

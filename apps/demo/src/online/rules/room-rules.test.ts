import { parseLevel } from '@snake/core';
import { createReplay, encodeReplay } from '@snake/core/replay';
import { expect, test } from 'vitest';
import { formatGameRoute, formatLink, parseLink } from '../../links/link';
import { formatRoomReplayLink } from '../room-links';
import { chooseSeats, DEFAULT_RULES, getLinkSetup, getRoomSetup, toRules } from './room-rules';

const level = encodeReplay(createReplay({ ...parseLevel('o>....\n..$...\n....<o'), seed: 0 }, []));
const DUEL = { mode: 'level', name: 'Duel', level };

test.for([{ mode: 'party' }, { mode: 'arcade', wrap: true, twists: ['crates'], score: 50 }, DUEL])(
  "whoever opens the form gets the room's setup: %j",
  (setup) => expect(getRoomSetup(toRules(setup, 3), formatLink(setup))).toEqual(setup),
);

test('rules with no note, or with a wrong one, are kept too', () => {
  expect(getRoomSetup(DEFAULT_RULES, '')).toEqual({ mode: 'party' });
  const rules = { snakes: 3, cols: 9, atWall: 'stop' };
  for (const note of ['', 'mode=arcade', 'hello']) {
    expect(toRules(getRoomSetup(rules, note), 3)).toMatchObject(rules);
  }
});

test('a level for two sets the seats when it is chosen, and not on a later change', () => {
  expect(chooseSeats(DUEL, { mode: 'party' }, 4)).toBe(2);
  expect(chooseSeats({ ...DUEL, wrap: true }, DUEL, 4)).toBe(4);
});

test("the link to a room's game keeps its rules and its names", () => {
  const options = { snakes: 2, cols: 11, wrap: true, twists: ['portal'] };
  const replay = createReplay({ ...options, seed: 7, timeLimitMs: 600_000 }, []);
  const names = ['R&B #1', '민수'];
  const link = formatRoomReplayLink(replay, names);
  const route = parseLink(link);
  expect([route.names, formatGameRoute(route)]).toEqual([names, link]);

  const rules = toRules(getLinkSetup(route), 2);
  expect(rules).toMatchObject(options);
  expect([rules.seed, rules.timeLimitMs]).toEqual([undefined, undefined]);
});

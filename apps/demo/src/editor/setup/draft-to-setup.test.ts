import { selectFood, selectWinner } from '@snake/core';
import { createReplays } from '@snake/core/replay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatLink, parseLink } from '../../links/link';
import { toRules } from '../../online/rules/room-rules';
import { toOptions } from '../../rules/options';
import { fullEngine } from '../../twists/full-engine';
import { TWIST_NAMES } from '../../twists/names';
import { findInvalidDraftPart } from '../draft/check-stored-draft';
import { emptyDraft } from '../draft/draft';
import { PIECE_KINDS } from '../draft/piece-kinds';
import { findExceededLimit } from '../draft/limits';
import { flipBoard, resizeBoard } from '../draft/transform-board';
import { TOOLS } from '../draft/stroke';
import { draftOf, drag, rowsOf } from '../testing/drafts';
import { applyText } from '../text/apply-text';
import { findTextError } from '../text/text-error';
import { formatDraft } from '../text/format-draft';
import { findIssues } from '../validation/find-issues';
import { setupToDraft } from './setup-to-draft';
import { storePieceDirections } from '../preview/piece-directions';
import { previewDraft } from '../preview/preview-draft';
import { draftToSetup } from './draft-to-setup';

const { createReplay, encodeReplay, playReplay } = createReplays(fullEngine);
const ticks = (count) => [{ type: 'start' }, ...Array(count).fill({ type: 'tick' })];

const EAT_ALL = { eatAll: true, rules: { food: { replace: false } } };

test('a level has the code that the first release gave it', () => {
  expect(draftToSetup(draftOf('###### o>$$$# ######')).level).toBe(
    'S1000h88g1OunIyCcBjvzfg01xrqhc',
  );
});

test.each([
  ['>$.$.. ......', 3],
  ['>¶.◘.. ......', 3],
  ['>▣⊕... ......', 2],
])('eating all of %s wins, and no food grows back', (rows, moves) => {
  const options = toOptions(draftToSetup(draftOf(rows, EAT_ALL)));
  const end = playReplay(createReplay(options, ticks(5)));
  expect([end.status, end.tick, selectFood(end)]).toEqual(['won', moves, []]);
});

test.each([
  ['a new level', () => toOptions(draftToSetup(draftOf('>$$... ...... >$....', EAT_ALL)))],
  [
    'a stored level',
    () => toOptions(draftToSetup(draftOf('>$$... ...... >$....', { eatAll: true }))),
  ],
  [
    'an old link in a room',
    () => toRules({ mode: 'level', level: 'S1000n88g3BpWaUmAAA9CQciiwBkA17rmm7u' }, 2),
  ],
])('with a rival, %s ends with the last food', (_, getOptions) => {
  const end = playReplay(createReplay(getOptions(), ticks(4)));
  expect([end.status, end.tick, selectWinner(end)]).toEqual(['over', 2, 0]);
});

test('a stored “Eat it all” level keeps the code that its records are under', () => {
  const level = 'S1000i89jUNK8AAB6Eg7SAGw07bhm6o';
  expect(draftToSetup(draftOf('>$.$.. ......', { eatAll: true })).level).toBe(level);
  const copy = setupToDraft({ mode: 'level', level });
  expect([copy.eatAll, draftToSetup(copy).level]).toEqual([true, level]);
});

test('a copy of a level from any app has its maze as walls, and keeps its other rules', () => {
  const given = { preset: 'labyrinth', seed: 5, snakes: 2, food: { count: 3, growth: 4 } };
  const level = encodeReplay(createReplay(given, []));
  const draft = setupToDraft({ mode: 'level', level, lives: 2 });
  const [copy, original] = [toOptions(draftToSetup(draft)), given].map(fullEngine.createGame);
  expect(findInvalidDraftPart(draft)).toBeUndefined();
  expect(copy.options).toMatchObject({ maze: null, lives: 2, food: { count: 3, growth: 4 } });
  expect(copy.options.walls).toHaveLength(original.walls.length);
  expect(draft.snakes).toHaveLength(2);
});

test('a level’s code, which records are filed under, keeps version 1 of its twists', () => {
  const { level } = draftToSetup(draftOf('o>... ..... .....', { rules: { twists: ['crates'] } }));
  expect(createReplays(fullEngine).decodeReplay(level).twistVersions).toEqual({ crates: 1 });
});

const side = fc.integer({ min: 2, max: 7 });
const edits = fc.oneof(
  {
    weight: 8,
    arbitrary: fc
      .tuple(
        fc.constantFrom(...TOOLS, ...TOOLS, ...PIECE_KINDS.map(({ name }) => ({ kind: name }))),
        fc.array(fc.tuple(fc.nat(6), fc.nat(6)), { minLength: 1, maxLength: 3 }),
        fc.subarray(['across', 'down']),
      )
      .map(([tool, corners, axes]) => (draft) => {
        const inside = corners.map(([x, y]) => [x % draft.walls[0].length, y % draft.walls.length]);
        return drag(draft, tool, inside, axes);
      }),
  },
  fc.record({ cols: side, rows: side }).map((size) => (draft) => resizeBoard(draft, size)),
  fc
    .constantFrom('across', 'down')
    .map((axis) => (draft) => flipBoard(storePieceDirections(draft), axis)),
);

test('whatever is drawn can be shown, stored, and played or told why not', () => {
  const rules = fc.record({
    wrap: fc.boolean(),
    twists: fc.subarray([...TWIST_NAMES], { maxLength: 3 }),
  });
  fc.assert(
    fc.property(
      fc.array(edits, { maxLength: 8 }),
      rules,
      fc.boolean(),
      (changes, rules, eatAll) => {
        const blank = {
          ...emptyDraft({ cols: 7, rows: 6 }),
          rules: eatAll ? { ...rules, ...EAT_ALL.rules } : rules,
          eatAll,
        };
        const draft = changes.reduce((before, change) => change(before), blank);
        fc.pre(!findExceededLimit(draft));
        expect(findInvalidDraftPart(JSON.parse(JSON.stringify(draft)))).toBeUndefined();

        const retyped = applyText(draft, formatDraft(draft));
        expect({ ...retyped, text: undefined, comments: undefined }).toEqual(draft);
        expect(findTextError(retyped)).toBeUndefined();

        if (findIssues(draft, previewDraft(draft)).some(({ isError }) => isError)) return;
        const { setup } = parseLink(formatLink(draftToSetup(draft, 'Mine')));
        expect(playReplay(createReplay(toOptions(setup), ticks(3))).tick).toBeGreaterThan(0);
        const copy = setupToDraft(setup);
        expect(draftToSetup(copy).level).toBe(setup.level);
        if (draft.snakes.length) expect(rowsOf(copy)).toBe(rowsOf(draft));
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

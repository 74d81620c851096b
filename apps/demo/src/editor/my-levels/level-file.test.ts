import { expect, test } from 'vitest';
import { draftOf, rowsOf } from '../testing/drafts';
import { MAX_FILE_BYTES, readLevelFile, parseLevelFile, formatLevelFile } from './level-file';

// Users have files in this format, so it must stay readable.
const FIRST_FILE = `{"format":"snake-levels","version":1,"levels":[{"name":"<b>마당</b>","draft":{
  "walls":["#...","...."],"foods":[{"x":3,"y":1}],"pieces":[{"x":3,"y":0,"kind":"arrow","heading":"down"}],
  "snakes":[{"cells":[{"x":1,"y":1},{"x":0,"y":1}],"direction":"right"}],
  "rules":{"wrap":true,"twists":["bonus"],"lives":2},"eatAll":true,"turns":true}}]}`;
const [LEVEL] = JSON.parse(FIRST_FILE).levels;

const withDraft = (changes) =>
  formatLevelFile([LEVEL, { ...LEVEL, draft: { ...LEVEL.draft, ...changes } }]);

test('a file of the first version is read, and what is written reads back', () => {
  const levels = parseLevelFile(FIRST_FILE, 'a.json');
  expect([levels[0].name, rowsOf(levels[0].draft)]).toEqual(['<b>마당</b>', '#..➤ o>.$']);
  const unplayable = { name: '', draft: draftOf('## ##', { text: '{\n "x": 1,\n "y": 2\n }' }) };
  expect(parseLevelFile(formatLevelFile([...levels, unplayable]), 'a.json')).toEqual([
    ...levels,
    unplayable,
  ]);
});

test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Windows line ends and trailing blanks', (text) => `${text.replaceAll('\n', ' \r\n')}\r\n\r\n`],
])('a file in %s reads like a clean one', async (_, save) => {
  expect(await readLevelFile(new File([save(FIRST_FILE)], 'a.json'))).toEqual([LEVEL]);
  const [{ name, draft }] = await readLevelFile(new File([save('#o>\n..$')], '마당.txt'));
  expect([name, rowsOf(draft)]).toEqual(['마당', '#o> ..$']);
});

test.each([
  [' \n', 'empty'],
  [FIRST_FILE.slice(0, -9), 'broken'],
  [FIRST_FILE.replace('"version":1', '"version":2'), 'newer'],
  [FIRST_FILE.replace('"version":1', '"version":"1"'), 'broken'],
  [`// mine\n${FIRST_FILE}`, 'broken'],
  ['{"name":"package"}', 'not-levels'],
  ['[{"x":1}]', 'not-levels'],
  ['\ufffdPNG\r\n\0\0\n\0\0', 'not-levels'],
  ['Dear Sam,\nthe quick brown fox\njumps over the lazy dog.', 'not-levels'],
  [formatLevelFile([]), 'empty'],
  [formatLevelFile(Array(1001).fill(LEVEL)), 'too-many'],
  ['#'.repeat(300_001), 'too-long'],
  ['milk\neggs\nbread', 'not-levels'],
  ['MILK\nEGGS\nBREAD', 'not-levels'],
  ['Shopping\n--------\n- milk\n- eggs\n--------', 'not-levels'],
  ['item,amount\nmilk,2\neggs,12\nbread,1', 'not-levels'],
  ['우유\n달걀\n빵\n파', 'not-levels'],
  ['молоко\nяйца\nхлеб', 'not-levels'],
  ['牛乳\n豆腐\n卵', 'not-levels'],
  ['2020,15\n2021,18\n2022,11', 'not-levels'],
])('bad file %# is refused', (text, reason) => {
  expect(parseLevelFile(text, 'a')).toMatchObject({ reason });
});

test.each([
  [{ walls: ['#...', '...'] }, 'walls'],
  [{ walls: null }, 'walls'],
  [{ foods: [{ x: 4, y: 0 }] }, 'foods'],
  [
    {
      snakes: [
        {
          cells: [
            { x: 1, y: 0 },
            { x: 2, y: 1 },
          ],
          direction: 'up',
        },
      ],
    },
    'snakes',
  ],
  [{ snakes: [{ cells: [], direction: 'up' }] }, 'snakes'],
  [{ pieces: [{ x: 1, y: 0, kind: 'dragon' }] }, 'pieces'],
  [{ pieces: [{ x: 1, y: 0, kind: 'arrow', heading: 'north' }] }, 'pieces'],
  [{ rules: { lives: 0 } }, 'rules'],
  [{ rules: { twists: ['acme/combo'] } }, 'rules'],
  [{ rules: { walls: [{ x: 3, y: 1 }] } }, 'rules'],
  [{ skill: 'godlike' }, 'rules'],
  [{ comments: ['no comment'] }, 'text'],
  [{ foods: [{ x: 0, y: 0 }] }, 'cells'],
])('a level with %j is named as the damaged one', (changes, part) => {
  expect(parseLevelFile(withDraft(changes), 'a')).toEqual({ reason: 'damaged', number: 2, part });
});

test.each(['###\n##\n###', '#####\n#o.o#\n#####', '12,12\n-1,-1', '[[1,1],\n[0,0]]'])(
  'the board %j is kept as typed, to be converted',
  (text) => expect(parseLevelFile(text, 'a')).toMatchObject([{ draft: { text } }]),
);

test('a file that is too large isn’t read', async () => {
  expect(await readLevelFile({ size: MAX_FILE_BYTES + 1 })).toEqual({ reason: 'too-large' });
});

import { expect, test } from 'vitest';
import { isolateName, makeNameUnique, parseName } from './names';

test.for([
  '',
  ' \u200b\u3164',
  '\u2800\u2800',
  '\u0301\u0301',
  '\uffa0',
  '\ufe0f',
  '\u{e0041}',
  '\u202e',
  '\ufffc',
])('a name that shows as blank is refused: %j', (name) =>
  expect(() => parseName(name)).toThrow('visible'),
);

test.for(['김민수', 'José', 'שרה', 'น้ำผึ้ง', 'मुन्नी', 'Nguyễn', '👩‍👩‍👧', '❤️', 'می\u200cخواهم'])(
  'a real name is kept as it is: %s',
  (name) => expect(parseName(name)).toBe(name),
);

test.for([
  [' <b>\u202eRed\n', '<b>Red'],
  ['\u2067Kim\u3164\u3164Lee', 'Kim Lee'],
  ['\u0301Kim', 'Kim'],
  [`x${'\u0316'.repeat(15)}`, 'x\u0316\u0316\u0316'],
])('what would disturb the text around a name is dropped: %j', ([typed, name]) =>
  expect(parseName(typed)).toBe(name),
);

test.for(['kim', 'K\u200bim', 'Kim\ufe0f', 'Ｋｉｍ', '𝐊𝐢𝐦', 'Кіm', 'Κim', 'Kirn', 'K im'])(
  'a name that looks like Kim gets a number: %j',
  (name) => expect(makeNameUnique(name, ['Kim', 'Kim 2'])).toBe(`${name} 3`),
);

test('names that look different get no number', () => {
  const names = ['Kim', 'Kím', 'Tim', '김', '킴'];
  expect(names.map((name, i) => makeNameUnique(name, names.slice(0, i)))).toEqual(names);
});

test('only a right-to-left name is isolated', () => {
  expect(['Kim', 'שרה'].map(isolateName)).toEqual(['Kim', '\u2068שרה\u2069']);
});

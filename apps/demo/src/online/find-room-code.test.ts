import { expect, test } from 'vitest';
import { findRoomCode } from './find-room-code';

const LINK = 'https://example.com/snake/#/mode=online&room=ABCD2345';

test.for([
  LINK,
  `Join us! ${LINK} See you there, okay? #snake`,
  `#1 game: <${LINK}>.`,
  `${LINK}로 들어와`,
  encodeURIComponent(LINK),
  'room=ABCD2345seeyou',
  'ABCD2345',
  'the game ABCD 2345 when ready',
  '코드는 ABCD-2345야',
  'game abcd 2345',
])('the code is found in: %s', (text) => {
  expect(findRoomCode(text).toUpperCase().replace(/[ -]/, '')).toBe('ABCD2345');
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { english } from '../words/english';
import { formatGameRoute, isGameRoute, parseLink } from './link';

const LEVEL = 'S1000e81jVl0zQkBn-UA0yth2zn';
const REPLAY = 'S1000qFlw_D8KtrCwsLiwsrS5AABZPqo1nm29si';
const LINKS = [
  'mode=arcade',
  'mode=classic&size=20x15&speed=fast&twists=bricks,portal&turns=1',
  'mode=daily&day=2031-06-01',
  'mode=roam&foods=12',
  'mode=maze&maze=binary-tree',
  `mode=level&level=${LEVEL}`,
  `mode=autopilot&size=30x30&replay=${REPLAY}`,
  `mode=classic&race=${REPLAY}`,
];

const TAILS = [
  ...['.', ',', '!', '?', ')', ').', ']', '>', '"', '’', '”.', ';', ':', '*', '_', '~~', '`', '/'],
  ...['%20', '%22', '%3E', '&gt;', '&quot;', '&nbsp;', '<br>', '。', '에서', '🐍', '%E2%80%8B'],
  ...['&utm_source=chat', '?utm_source=a&utm_content=b%26wrap%3D1', '&fbclid=IwA-b_c', '?s=20'],
  ...['&amp;gclid=1.', '.&mc_cid=1&mc_eid=2', '?igsh=MW==', '#_=_', '#.Xy12', '&', '&.'],
];

const CHANGES = {
  'escaped for HTML': (link) => link.replaceAll('&', '&amp;'),
  'escaped for HTML twice': (link) => link.replaceAll('&', '&amp;amp;'),
  'escaped by number': (link) => link.replaceAll('&', '&#38;').replaceAll('=', '&#x3D;'),
  'escaped for JSON': (link) => link.replaceAll('&', '\\u0026'),
  'escaped for Markdown': (link) => link.replace(/[&_]/g, '\\$&'),
  'in a Markdown link': (link) => `${link}](https://example.com/#/${link})`,
  'percent-encoded': (link) => encodeURIComponent(`/${link}`),
  'percent-encoded twice': (link) => encodeURIComponent(encodeURIComponent(link)),
  'escaped and then encoded': (link) => link.replaceAll('&', '&amp%3B'),
  'quoted-printable': (link) => link.replaceAll('=', '=3D').replace(/^.{9}/, '$&=%0D%0A'),
  'wrapped and quoted': (link) => link.replace(/.{7}/g, '$&%0D%0A%3E%20'),
  'wrapped with a space': (link) => link.replace(/^.{8}/, '$&%20'),
  typeset: (link) => link.replaceAll('-', '‑').replace(/(\d)x(\d+&)/, '$1×$2'),
  'behind a hashbang': (link) => `#!/${link}`,
};

function open(link) {
  const route = parseLink(link);
  return isGameRoute(route) ? formatGameRoute(route) : route.explain(english.problems);
}

describe('every kind of link opens', () => {
  test.each(TAILS)('with %s after it', (tail) => {
    expect(LINKS.map((link) => open(link + tail))).toEqual(LINKS);
  });

  test.each(Object.entries(CHANGES))('%s', (_, change) => {
    expect(LINKS.map((link) => open(change(link)))).toEqual(LINKS);
  });
});

test.each(['...', '. See you there', ' and then', '|my game'])(
  'a replay knows where it ends, before “%s”',
  (tail) => expect(open(LINKS.at(-1) + tail)).toBe(LINKS.at(-1)),
);

test.each([
  ['mode=classic&amp;sped=fast.', 'no setting called “sped”'],
  ['turn_based=1&utm_source=chat', 'no setting called “turn_based”'],
  ['s=fast', 'no setting called “s”'],
  ['speed=fats.', '“speed” can’t be'],
  ['speed=fast;wrap=1', '“speed” can’t be'],
  ['foods=1.5', '“foods” can’t be'],
  ['foods=1%202', '“foods” can’t be'],
  ['foods=-1', '“foods” can’t be'],
  ['twists=portal%20bricks', '“twists” can’t be'],
  ['twists=portal,벽돌', '“twists” can’t be'],
  ['size=20x1…', 'end is missing'],
  ['foods=1...', 'end is missing'],
  [`replay=${REPLAY.slice(0, -5)}…`, 'end is missing'],
  [`replay=${REPLAY.replace('Flw', 'flw')}.`, 'garbled'],
  ['v=2.', 'newer version'],
])('%s is explained, and not guessed at', (link, reason) => {
  expect(open(link)).toContain(reason);
});

test('whatever follows a replay, it opens as itself or is explained', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'&#?%;=.3Damp_\\]( \n') }), (tail) => {
      const route = parseLink(`replay=${REPLAY}${tail}`);
      if (isGameRoute(route)) expect(route.replayText).toBe(REPLAY);
      else expect(route.explain(english.problems)).not.toBe('');
    }),
    { seed: 1, numRuns: 300 },
  );
});

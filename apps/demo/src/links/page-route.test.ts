import { expect, test } from 'vitest';
import { english } from '../words/english';
import { formatPageRoute, isPageRoute, parsePageRoute } from './page-route';

function read(link: string) {
  const parsed = parsePageRoute(link);
  return (
    parsed && (isPageRoute(parsed) ? formatPageRoute(parsed) : parsed.explain(english.problems))
  );
}

test.each([
  ['mode=campaign', 'mode=campaign'],
  ['mode=campaign).', 'mode=campaign'],
  ['stage=12&v=1&mode=campaign', 'mode=campaign&stage=12'],
  ['#/mode=campaign&amp;stage=12에서&utm_source=chat', 'mode=campaign&stage=12'],
  ['mode=campaign&stage=1…', english.problems.cutShort],
  ['mode=campaign&stage=1&stage=2', '“stage” is given more than once.'],
  ['mode=campaign&speed=fast', 'The mode “campaign” has no “speed” setting.'],
  ['mode=campaign&v=2', english.problems.newerLink],
  ['mode=classic&stage=1', undefined],
  ['mode=constructor', undefined],
])('%s', (link, expected) => expect(read(link)).toBe(expected));

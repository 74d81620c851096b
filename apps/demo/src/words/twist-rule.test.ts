import { expect, test } from 'vitest';
import { fullEngine } from '../twists/full-engine';
import { TWIST_NAMES } from '../twists/names';
import { english } from './english';
import { korean } from './korean';
import { findTwistRule } from './twist-rule';

test.each(TWIST_NAMES)('%s has a name and a rule in each language', (twist) => {
  const describe = (words) => [words.twists[twist], findTwistRule(twist, words, fullEngine)];
  for (const text of describe(english)) expect(text).toMatch(/^[A-Z][^가-힣]+$/);
  for (const text of describe(korean)) expect(text).toMatch(/^[가-힣][^a-z]*$/i);
});

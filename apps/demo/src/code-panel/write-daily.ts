import { DAY_MS, TWISTS_BY_WEEKDAY } from '../rules/daily';
import { DAILY_MIXES, PEACEFUL_MIX_MS } from '../rules/daily-mix';
import type { Mode, Setup } from '../rules/setup';
import { indent, toSourceLiteral, type CodeParts } from './source-text';

function writeList(name: string, rows: readonly unknown[]): string[] {
  return [`const ${name} = [`, ...indent(rows.map((row) => `${toSourceLiteral(row)},`)), '];'];
}

const PROPS = ['seed={dailySeed(today)}', 'twists={twists}'];

/** Code that computes the daily rules from the date on which it runs. */
const DAILY_CODE: Partial<Record<Mode, CodeParts>> = {
  daily: {
    data: ['// Each day’s twists, starting with Sunday', ...writeList('week', TWISTS_BY_WEEKDAY)],
    steps: [
      'const today = new Date();',
      'const twists = twistNames.filter((name) => week[today.getUTCDay()]?.includes(name));',
    ],
    props: PROPS,
  },
  mix: {
    data: [
      'const names = [...twistNames, ...allTwists.map(({ name }) => name)];',
      '',
      '// One mix a day, round and round',
      ...writeList('mixes', DAILY_MIXES),
    ],
    steps: [
      'const today = new Date();',
      `const mix = mixes[Math.floor(today.getTime() / ${DAY_MS}) % mixes.length];`,
      'const twists = names.filter((name) => mix?.includes(name));',
    ],
    props: [...PROPS, `timeLimitMs={twists.includes('peaceful') ? ${PEACEFUL_MIX_MS} : null}`],
  },
};

/** Returns that code for a daily with no fixed date, and `undefined` for any other setup. */
export function findDailyCode({ mode, day }: Setup): CodeParts | undefined {
  return day ? undefined : DAILY_CODE[mode];
}

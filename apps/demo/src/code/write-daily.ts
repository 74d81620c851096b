import { DAY_MS, WEEK } from '../rules/daily';
import { MIXES, PEACEFUL_MIX_MS } from '../rules/mix';
import type { Mode, Setup } from '../rules/setup';
import { indent, literal, type Code } from './literal';

function writeList(name: string, rows: readonly unknown[]): string[] {
  return [`const ${name} = [`, ...indent(rows.map((row) => `${literal(row)},`)), '];'];
}

const PROPS = ['seed={dailySeed(today)}', 'twists={twists}'];

/** The code that finds the rules of whichever day it runs on. */
const DAILY_CODE: Partial<Record<Mode, Code>> = {
  daily: {
    data: ['// Each day’s twists, starting with Sunday', ...writeList('week', WEEK)],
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
      ...writeList('mixes', MIXES),
    ],
    steps: [
      'const today = new Date();',
      `const mix = mixes[Math.floor(today.getTime() / ${DAY_MS}) % mixes.length];`,
      'const twists = names.filter((name) => mix?.includes(name));',
    ],
    props: [...PROPS, `timeLimitMs={twists.includes('peaceful') ? ${PEACEFUL_MIX_MS} : null}`],
  },
};

/** Only a daily with no date has it. */
export function findDailyCode({ mode, day }: Setup): Code | undefined {
  return day ? undefined : DAILY_CODE[mode];
}

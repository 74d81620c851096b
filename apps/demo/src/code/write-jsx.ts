import { countSnakes, type GameOptions } from '@snake/core';
import { isTextOf, writeLevel } from '../level/level-text';
import type { Place } from '../links/link';
import { WEEK } from '../rules/daily';
import { toBindings } from '../rules/keys';
import { MODES } from '../rules/modes';
import { countPeople, toOptions } from '../rules/options';
import { USUAL, type Setup } from '../rules/setup';
import type { Preferences } from '../storage/preferences';

/** What each entry point lends to the code, if the code names it. */
const EXPORTS = {
  '@snake/core': ['parseLevel', 'twistNames'],
  '@snake/core/bots': ['createAutopilot', 'createPathfinder', 'createRandomWalker', 'createRival'],
  '@snake/core/replay': ['dailySeed', 'decodeReplay'],
  '@snake/react': [
    'koreanLabels',
    'SnakeBoard',
    'SnakeField',
    'SnakePad',
    'SnakeReplay',
    'SnakeScoreBar',
    'SnakeScreen',
  ],
};

const PARTS_WITH_PAD = [
  '<SnakeScoreBar />',
  '<SnakeField>',
  '  <SnakeScreen />',
  '</SnakeField>',
  '<SnakePad />',
];

const FIND_TODAYS_RULES = [
  'const today = new Date();',
  'const twists = twistNames.filter((name) => week[today.getUTCDay()]?.includes(name));',
];

function literal(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || !value) return `${value}`;
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([name, field]) => `${name}: ${literal(field)}`);
  return `{ ${fields.join(', ')} }`;
}

function writeProps(props: object): string[] {
  return Object.entries(props).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    if (value === true) return name;
    return typeof value === 'string' ? `${name}="${value}"` : `${name}={${literal(value)}}`;
  });
}

/** A link can hold a level that no text reads as, such as one whose snake has yet to uncoil. */
function findLevelText({ level }: Setup): string | undefined {
  const text = level && writeLevel(level);
  return text && isTextOf(level, text) ? text : undefined;
}

/** Whether the game is the daily of whichever day it is opened on. */
function isEveryDay({ mode, day }: Setup): boolean {
  return mode === 'daily' && !day;
}

function writeRules(setup: Setup): string[] {
  if (isEveryDay(setup)) return ['seed={dailySeed(today)}', 'twists={twists}'];
  const options = toOptions(setup);
  if (findLevelText(setup)) {
    const { wrap, twists, speed }: GameOptions = options;
    return ['{...level}', ...writeProps({ wrap, twists, speed })];
  }
  return writeProps(options);
}

function writeBots({ setup, race }: Place): string[] {
  const { mode, skill, bot } = { ...USUAL, ...setup };
  if (MODES[mode].isWatched && !race) {
    const solver = bot === 'walker' ? 'createRandomWalker' : 'createPathfinder';
    return [`bots={[${mode === 'autopilot' ? 'createAutopilot' : solver}()]}`, 'autoStart'];
  }
  if (mode === 'party') return [];
  const rivals = countSnakes(race?.options ?? toOptions(setup)) - countPeople(setup);
  return rivals > 0 ? [`bots={[null${`, createRival('${skill}')`.repeat(rivals)}]}`] : [];
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function writeElement(name: string, props: string[], children: string[] = []): string[] {
  const end = children.length ? '>' : '/>';
  const short = [`<${name}`, ...props, end].join(' ').replace(/ >$/, '>');
  const opening = short.length <= 60 ? [short] : [`<${name}`, ...indent(props), end];
  return children.length ? [...opening, ...indent(children), `</${name}>`] : opening;
}

function writeGame(place: Place, chosen: Partial<Preferences>): string[] {
  const { setup, replay, race } = place;
  const { theme, motion, sound, pad, language, soloKeys, partyKeys } = chosen;
  const look = writeProps({ theme, motion });
  if (language === 'ko') look.push('labels={koreanLabels}');
  if (replay) return writeElement('SnakeReplay', ['replay={replay}', 'autoPlay', ...look]);

  const people = countPeople(setup);
  const keys = toBindings(people > 1 ? partyKeys : soloKeys, people);
  const props = [
    ...(race ? ['ghost={replay}'] : writeRules(setup)),
    ...writeBots(place),
    ...writeProps({ stepOnInput: setup.turns, sound, keys }),
    ...look,
  ];
  return writeElement('SnakeBoard', props, pad ? PARTS_WITH_PAD : []);
}

function writeData({ setup, recording }: Place): string[] {
  if (recording) return [`const replay = decodeReplay('${recording}');`];
  if (isEveryDay(setup)) {
    const days = WEEK.map((twists) => `${literal(twists)},`);
    return ['// Each day’s twists, starting with Sunday', 'const week = [', ...indent(days), '];'];
  }
  const level = findLevelText(setup);
  return level ? ['const level = parseLevel(`', ...indent(level.split('\n')), '`);'] : [];
}

/** A module that shows this game, as this person has set it up, in any React app. */
export function writeJsx(place: Place, chosen: Partial<Preferences>): string {
  const element = writeGame(place, chosen);
  const body =
    element.length > 1 ? ['return (', ...indent(element), ');'] : [`return ${element[0]};`];
  const steps = isEveryDay(place.setup) && !place.recording ? FIND_TODAYS_RULES : [];
  const component = ['export function Game() {', ...indent([...steps, ...body]), '}'].join('\n');
  const code = [writeData(place).join('\n'), component].filter(Boolean).join('\n\n');

  const imports = Object.entries(EXPORTS).flatMap(([entry, names]) => {
    const used = names.filter((name) => code.includes(name));
    return used.length ? `import { ${used.join(', ')} } from '${entry}';\n` : [];
  });
  return `${imports.join('')}\n${code}\n`;
}

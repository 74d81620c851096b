import { countSnakes } from '@snake/core';
import { isTextOf, writeLevel } from '../level/level-text';
import type { Place } from '../links/link';
import { toBindings } from '../rules/keys';
import { MODES } from '../rules/modes';
import { countPeople, needsEngine, toOptions, twistsOf } from '../rules/options';
import { USUAL, type Setup } from '../rules/setup';
import type { Preferences } from '../storage/preferences';
import { isAdded } from '../twists/names';
import { indent, writeProps } from './literal';
import { findDailyCode } from './write-daily';
import { writeTheme } from './write-theme';

/** What each entry point lends to the code, if the code names it. */
const EXPORTS = {
  '@snake/core': ['createEngine', 'parseLevel', 'twistNames'],
  '@snake/core/bots': ['createAutopilot', 'createPathfinder', 'createRandomWalker', 'createRival'],
  '@snake/core/replay': ['createReplays', 'dailySeed', 'decodeReplay'],
  '@snake/react': [
    'candyTheme',
    'cosmosTheme',
    'koreanLabels',
    'mixedFruit',
    'reefTheme',
    'SnakeBoard',
    'snakeColors',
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

/** A link can hold a level that no text reads as, such as one whose snake has yet to uncoil. */
function findLevelText({ level }: Setup): string | undefined {
  const text = level && writeLevel(level);
  return text && isTextOf(level, text) ? text : undefined;
}

function writeRules(setup: Setup): string[] {
  const daily = findDailyCode(setup);
  if (daily) return daily.props;
  const options = toOptions(setup);
  if (findLevelText(setup)) {
    const { wrap, twists, speed, timeLimitMs, lives } = options;
    const food = setup.golden ? options.food : undefined;
    const snakes = setup.score ? options.snakes : undefined;
    return ['{...level}', ...writeProps({ wrap, twists, speed, timeLimitMs, lives, food, snakes })];
  }
  return writeProps(options);
}

function writeBots({ setup, race }: Place): string[] {
  const { mode, skill, bot } = { ...USUAL, ...setup };
  if (MODES[mode].isWatched && !race) {
    const solver = bot === 'walker' ? 'createRandomWalker()' : 'createPathfinder()';
    const pilot = needsEngine(setup) ? "createRival('hard')" : 'createAutopilot()';
    return [`bots={[${mode === 'autopilot' ? pilot : solver}]}`, 'autoStart'];
  }
  if (mode === 'party') return [];
  const rivals = countSnakes(race?.options ?? toOptions(setup)) - countPeople(setup);
  return rivals > 0 ? [`bots={[null${`, createRival('${skill}')`.repeat(rivals)}]}`] : [];
}

function writeElement(name: string, props: string[], children: string[] = []): string[] {
  const end = children.length ? '>' : '/>';
  const short = [`<${name}`, ...props, end].join(' ').replace(/ >$/, '>');
  const opening = short.length <= 60 ? [short] : [`<${name}`, ...indent(props), end];
  return children.length ? [...opening, ...indent(children), `</${name}>`] : opening;
}

function writeGame(place: Place, chosen: Partial<Preferences>): string[] {
  const { setup, replay, race } = place;
  const { motion, sound, pad, language, soloKeys, partyKeys } = chosen;
  const engine = listTwists(place).length ? ['engine={engine}'] : [];
  const look = [...writeTheme(chosen), ...writeProps({ motion })];
  if (language === 'ko') look.push('labels={koreanLabels}');
  if (replay)
    return writeElement('SnakeReplay', [...engine, 'replay={replay}', 'autoPlay', ...look]);

  const people = countPeople(setup);
  const keys = toBindings(people > 1 ? partyKeys : soloKeys, people);
  const props = [
    ...engine,
    ...(race ? ['ghost={replay}'] : writeRules(setup)),
    ...writeBots(place),
    ...writeProps({ stepOnInput: setup.turns, sound, keys }),
    ...look,
  ];
  return writeElement('SnakeBoard', props, pad ? PARTS_WITH_PAD : []);
}

/** What the game's engine is made of, by their names in `@snake/react/twists`. */
function listTwists({ setup, replay, race }: Place): string[] {
  const recorded = replay ?? race;
  if (recorded) return recorded.options.twists?.filter(isAdded) ?? [];
  return setup.mode === 'mix' && !setup.day ? ['allTwists'] : twistsOf(setup).filter(isAdded);
}

function writeEngine(twists: string[]): string {
  if (!twists.length) return '';
  const list = twists.includes('allTwists') ? 'allTwists' : `[${twists.join(', ')}]`;
  return `const engine = createEngine(${list});`;
}

function writeData(place: Place): string[] {
  const { setup, recording } = place;
  if (recording) {
    const owner = listTwists(place).length ? 'createReplays(engine).' : '';
    return [`const replay = ${owner}decodeReplay('${recording}');`];
  }
  const level = findLevelText(setup);
  if (level) return ['const level = parseLevel(`', ...indent(level.split('\n')), '`);'];
  return findDailyCode(setup)?.data ?? [];
}

function writeImports(code: string, twists: string[]): string[] {
  const isUsed = (name: string): boolean => new RegExp(`(?<!\\)\\.)\\b${name}\\b`).test(code);
  return Object.entries({ ...EXPORTS, '@snake/react/twists': twists }).flatMap(([entry, names]) => {
    const used = names.filter(isUsed);
    return used.length ? `import { ${used.join(', ')} } from '${entry}';` : [];
  });
}

/** A module that shows this game, as this person has set it up, in any React app. */
export function writeJsx(place: Place, chosen: Partial<Preferences>): string {
  const element = writeGame(place, chosen);
  const body =
    element.length > 1 ? ['return (', ...indent(element), ');'] : [`return ${element[0]};`];
  const steps = place.recording ? [] : (findDailyCode(place.setup)?.steps ?? []);
  const component = ['export function Game() {', ...indent([...steps, ...body]), '}'].join('\n');
  const twists = listTwists(place);
  const parts = [writeEngine(twists), writeData(place).join('\n'), component];
  const code = parts.filter(Boolean).join('\n\n');
  return `${writeImports(code, twists).join('\n')}\n\n${code}\n`;
}

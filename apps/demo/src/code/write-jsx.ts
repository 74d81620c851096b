import { countSnakes, type GameOptions } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { Place } from '../links/link';
import { toBindings } from '../rules/keys';
import { MODES } from '../rules/modes';
import { countPeople, needsEngine, toOptions, twistsOf } from '../rules/options';
import { USUAL } from '../rules/setup';
import type { Preferences } from '../storage/preferences';
import { isAdded } from '../twists/names';
import { indent, writeProps, type Code } from './literal';
import { findDailyCode } from './write-daily';
import { writeLevel } from './write-level';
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

/** Any game, apart from the demo's modes. */
export interface PlainGame {
  options: GameOptions<string>;
  stepOnInput?: boolean;
  /** One for each snake after the first. */
  rivals?: readonly RivalLevel[];
}

/** A game's code, but for what the person has chosen. */
interface Module extends Code {
  /** What its engine is made of, by their names in `@snake/react/twists`. */
  twists: string[];
  people: number;
  isReplay?: boolean;
}

function writeRivals(rivals: readonly RivalLevel[]): string[] {
  const bots = rivals.map((skill) => `createRival('${skill}')`);
  return bots.length ? [`bots={[null, ${bots.join(', ')}]}`] : [];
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
  return writeRivals(Array<RivalLevel>(rivals).fill(skill));
}

function listTwists({ setup, replay, race }: Place): string[] {
  const recorded = replay ?? race;
  if (recorded) return recorded.options.twists?.filter(isAdded) ?? [];
  return setup.mode === 'mix' && !setup.day ? ['allTwists'] : twistsOf(setup).filter(isAdded);
}

function writeRules(place: Place): Code {
  const { setup, race, recording } = place;
  if (recording) {
    const owner = listTwists(place).length ? 'createReplays(engine).' : '';
    const data = [`const replay = ${owner}decodeReplay('${recording}');`];
    return { data, props: race ? ['ghost={replay}'] : ['replay={replay}', 'autoPlay'] };
  }
  if (setup.level) return writeLevel(toOptions(setup));
  return findDailyCode(setup) ?? { props: writeProps(toOptions(setup)) };
}

function writeElement(name: string, props: string[], children: string[] = []): string[] {
  const end = children.length ? '>' : '/>';
  const short = [`<${name}`, ...props, end].join(' ').replace(/ >$/, '>');
  const opening = short.length <= 60 ? [short] : [`<${name}`, ...indent(props), end];
  return children.length ? [...opening, ...indent(children), `</${name}>`] : opening;
}

function writeGame(game: Module, chosen: Partial<Preferences>): string[] {
  const { motion, sound, pad, language, soloKeys, partyKeys } = chosen;
  const rules = [...(game.twists.length ? ['engine={engine}'] : []), ...game.props];
  const look = [...writeTheme(chosen), ...writeProps({ motion })];
  if (language === 'ko') look.push('labels={koreanLabels}');
  if (game.isReplay) return writeElement('SnakeReplay', [...rules, ...look]);

  const keys = toBindings(game.people > 1 ? partyKeys : soloKeys, game.people);
  const props = [...rules, ...writeProps({ sound, keys }), ...look];
  return writeElement('SnakeBoard', props, pad ? PARTS_WITH_PAD : []);
}

function writeEngine(twists: string[]): string {
  if (!twists.length) return '';
  const list = twists.includes('allTwists') ? 'allTwists' : `[${twists.join(', ')}]`;
  return `const engine = createEngine(${list});`;
}

function writeImports(code: string, twists: string[]): string[] {
  const isUsed = (name: string): boolean => new RegExp(`(?<!\\)\\.)\\b${name}\\b`).test(code);
  return Object.entries({ ...EXPORTS, '@snake/react/twists': twists }).flatMap(([entry, names]) => {
    const used = names.filter(isUsed);
    return used.length ? `import { ${used.join(', ')} } from '${entry}';` : [];
  });
}

function writeModule(game: Module, chosen: Partial<Preferences>): string {
  const { data = [], steps = [], twists } = game;
  const element = writeGame(game, chosen);
  const body =
    element.length > 1 ? ['return (', ...indent(element), ');'] : [`return ${element[0]};`];
  const component = ['export function Game() {', ...indent([...steps, ...body]), '}'].join('\n');
  const code = [writeEngine(twists), data.join('\n'), component].filter(Boolean).join('\n\n');
  return `${writeImports(code, twists).join('\n')}\n\n${code}\n`;
}

/** A module that shows the game at a place, as this person has set it up, in any React app. */
export function writeJsx(place: Place, chosen: Partial<Preferences>): string {
  const { setup, replay } = place;
  const rules = writeRules(place);
  const players = replay ? [] : [...writeBots(place), ...writeProps({ stepOnInput: setup.turns })];
  const props = [...rules.props, ...players];
  const [twists, people] = [listTwists(place), countPeople(setup)];
  return writeModule({ ...rules, props, twists, people, isReplay: !!replay }, chosen);
}

/** The same for any game of one person's. */
export function writeGameJsx(game: PlainGame, chosen: Partial<Preferences>): string {
  const { options, stepOnInput, rivals = [] } = game;
  const rules = writeLevel(options);
  const props = [...rules.props, ...writeRivals(rivals), ...writeProps({ stepOnInput })];
  const twists = options.twists?.filter(isAdded) ?? [];
  return writeModule({ ...rules, props, twists, people: 1 }, chosen);
}

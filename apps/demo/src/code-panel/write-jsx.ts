import { countSnakes, type GameOptions } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { GameRoute } from '../links/link';
import { toKeyBindings } from '../rules/keys';
import { MODES } from '../rules/modes';
import { countHumans, needsFullEngine, toOptions, twistsOf } from '../rules/options';
import { DEFAULT_SETTINGS } from '../rules/setup';
import type { Preferences } from '../storage/preferences';
import { isLazyTwist } from '../twists/names';
import { NEWEST_VERSIONS } from '../twists/versions';
import { indent, writeProps, type CodeParts } from './source-text';
import { findDailyCode } from './write-daily';
import { writeLevelCode } from './write-level';
import { writeThemeProp } from './write-theme';

/** The names that generated code may import from each entry point. */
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

/** A game described by the library's options, independent of the demo's modes. */
export interface StandaloneGame {
  options: GameOptions<string>;
  stepOnInput?: boolean;
  /** The level of each rival, starting with the second snake. */
  rivals?: readonly RivalLevel[];
  /** True if the game is played with version 1 of each twist. */
  isPinned?: boolean;
}

/** A game's code, before the player's preferences are added. */
interface Module extends CodeParts {
  /** The names to import from `@snake/react/twists` for the engine. */
  twists: string[];
  people: number;
  isReplay?: boolean;
  isPinned?: boolean;
}

function writeRivals(rivals: readonly RivalLevel[]): string[] {
  const bots = rivals.map((skill) => `createRival('${skill}')`);
  return bots.length ? [`bots={[null, ${bots.join(', ')}]}`] : [];
}

function writeBots({ setup, race }: GameRoute): string[] {
  const { mode, skill, bot } = { ...DEFAULT_SETTINGS, ...setup };
  if (MODES[mode].isBotMode && !race) {
    const solver = bot === 'walker' ? 'createRandomWalker()' : 'createPathfinder()';
    const pilot = needsFullEngine(setup) ? "createRival('hard')" : 'createAutopilot()';
    return [`bots={[${mode === 'autopilot' ? pilot : solver}]}`, 'autoStart'];
  }
  if (mode === 'party') return [];
  const rivals = countSnakes(race?.options ?? toOptions(setup)) - countHumans(setup);
  return writeRivals(Array<RivalLevel>(rivals).fill(skill));
}

function listTwists({ setup, replay, race }: GameRoute): string[] {
  const recorded = replay ?? race;
  if (recorded) return recorded.options.twists?.filter(isLazyTwist) ?? [];
  return setup.mode === 'mix' && !setup.day ? ['allTwists'] : twistsOf(setup).filter(isLazyTwist);
}

function writeRules(route: GameRoute): CodeParts {
  const { setup, race, replayText } = route;
  if (replayText) {
    const owner = listTwists(route).length ? 'createReplays(engine).' : '';
    const data = [`const replay = ${owner}decodeReplay('${replayText}');`];
    return { data, props: race ? ['ghost={replay}'] : ['replay={replay}', 'autoPlay'] };
  }
  if (setup.level) return writeLevelCode(toOptions(setup));
  return findDailyCode(setup) ?? { props: writeProps(toOptions(setup)) };
}

function writeElement(name: string, props: string[], children: string[] = []): string[] {
  const end = children.length ? '>' : '/>';
  const short = [`<${name}`, ...props, end].join(' ').replace(/ >$/, '>');
  const opening = short.length <= 60 ? [short] : [`<${name}`, ...indent(props), end];
  return children.length ? [...opening, ...indent(children), `</${name}>`] : opening;
}

function writeGame(game: Module, preferences: Partial<Preferences>): string[] {
  const { motion, sound, pad, language, soloKeys, partyKeys } = preferences;
  const rules = [...(game.twists.length ? ['engine={engine}'] : []), ...game.props];
  const look = [...writeThemeProp(preferences), ...writeProps({ motion })];
  if (language === 'ko') look.push('labels={koreanLabels}');
  if (game.isReplay) return writeElement('SnakeReplay', [...rules, ...look]);

  const keys = toKeyBindings(game.people > 1 ? partyKeys : soloKeys, game.people);
  const props = [...rules, ...writeProps({ sound, keys }), ...look];
  return writeElement('SnakeBoard', props, pad ? PARTS_WITH_PAD : []);
}

function writeEngine({ twists, isPinned }: Module): string {
  if (!twists.length) return '';
  if (twists.includes('allTwists')) {
    return 'const engine = createEngine(allTwists.map((twist) => ({ ...twist, version: 1 })));';
  }
  const write = (name: string): string =>
    isPinned && name in NEWEST_VERSIONS ? `{ ...${name}, version: 1 }` : name;
  return `const engine = createEngine([${twists.map(write).join(', ')}]);`;
}

function writeImports(code: string, twists: string[]): string[] {
  const isUsed = (name: string): boolean => new RegExp(`(?<!\\)\\.)\\b${name}\\b`).test(code);
  return Object.entries({ ...EXPORTS, '@snake/react/twists': twists }).flatMap(([entry, names]) => {
    const used = names.filter(isUsed);
    return used.length ? `import { ${used.join(', ')} } from '${entry}';` : [];
  });
}

function writeModule(game: Module, preferences: Partial<Preferences>): string {
  const { data = [], steps = [], twists } = game;
  const element = writeGame(game, preferences);
  const body =
    element.length > 1 ? ['return (', ...indent(element), ');'] : [`return ${element[0]};`];
  const component = ['export function Game() {', ...indent([...steps, ...body]), '}'].join('\n');
  const code = [writeEngine(game), data.join('\n'), component].filter(Boolean).join('\n\n');
  return `${writeImports(code, twists).join('\n')}\n\n${code}\n`;
}

/** Generates a React module that shows a route's game with the player's preferences. */
export function writeJsx(route: GameRoute, preferences: Partial<Preferences>): string {
  const { setup, replay } = route;
  const rules = writeRules(route);
  const players = replay ? [] : [...writeBots(route), ...writeProps({ stepOnInput: setup.turns })];
  const props = [...rules.props, ...players];
  const [twists, people] = [listTwists(route), countHumans(setup)];
  return writeModule(
    { ...rules, props, twists, people, isReplay: !!replay, isPinned: setup.mode === 'mix' },
    preferences,
  );
}

/** Like `writeJsx`, for a standalone game with one human player. */
export function writeGameJsx(game: StandaloneGame, preferences: Partial<Preferences>): string {
  const { options, stepOnInput, isPinned, rivals = [] } = game;
  const rules = writeLevelCode(options);
  const props = [...rules.props, ...writeRivals(rivals), ...writeProps({ stepOnInput })];
  const twists = options.twists?.filter(isLazyTwist) ?? [];
  return writeModule({ ...rules, props, twists, people: 1, isPinned }, preferences);
}

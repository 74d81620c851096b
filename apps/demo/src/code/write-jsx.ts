import type { GameOptions } from '@snake/core';
import { encodeReplay } from '@snake/core/replay';
import { writeLevel } from '../level/level-text';
import type { Place } from '../links/link';
import { toBindings } from '../rules/keys';
import { MODES } from '../rules/modes';
import { countPeople, countSnakes, toOptions } from '../rules/options';
import { USUAL, type Setup } from '../rules/setup';
import type { Preferences } from '../storage/preferences';

/** What each entry point lends to the code, if the code names it. */
const EXPORTS = {
  '@snake/core': ['parseLevel'],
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

function literal(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || !value) return `${value}`;
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${literal(field)}`);
  return `{ ${fields.join(', ')} }`;
}

function writeProps(props: object): string[] {
  return Object.entries(props).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    if (value === true) return name;
    return typeof value === 'string' ? `${name}="${value}"` : `${name}={${literal(value)}}`;
  });
}

function writeRules(setup: Setup): string[] {
  const options = toOptions(setup);
  if (setup.level) {
    const { wrap, twists, speed }: GameOptions = options;
    return ['{...level}', ...writeProps({ wrap, twists, speed })];
  }
  if (setup.mode !== 'daily' || setup.day) return writeProps(options);
  return ['seed={dailySeed(new Date())}', ...writeProps({ twists: options.twists })];
}

function writeBots({ setup, race }: Place): string[] {
  const { mode, skill, bot } = { ...USUAL, ...setup };
  if (MODES[mode].isWatched && !race) {
    const solver = bot === 'walker' ? 'createRandomWalker' : 'createPathfinder';
    return [`bots={[${mode === 'autopilot' ? 'createAutopilot' : solver}()]}`, 'autoStart'];
  }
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

function writeData({ setup, replay, race }: Place): string | undefined {
  const recording = replay ?? race;
  if (recording) return `const replay = decodeReplay('${encodeReplay(recording)}');`;
  if (!setup.level) return;
  return ['const level = parseLevel(`', ...indent(writeLevel(setup.level).split('\n')), '`);'].join(
    '\n',
  );
}

/** A module that shows this game, as this person has set it up, in any React app. */
export function writeJsx(place: Place, chosen: Partial<Preferences>): string {
  const element = writeGame(place, chosen);
  const body =
    element.length > 1 ? ['return (', ...indent(element), ');'] : [`return ${element[0]};`];
  const component = ['export function Game() {', ...indent(body), '}'].join('\n');
  const code = [writeData(place), component].filter(Boolean).join('\n\n');

  const imports = Object.entries(EXPORTS).flatMap(([entry, names]) => {
    const used = names.filter((name) => code.includes(name));
    return used.length ? `import { ${used.join(', ')} } from '${entry}';\n` : [];
  });
  return `${imports.join('')}\n${code}\n`;
}

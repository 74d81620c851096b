import type { MazeAlgorithm, SnakeErrorCode, TwistName } from '@snake/core';
import type { LabelOverrides } from '@snake/react';
import type { ProblemMessages } from '../rules/problem';
import type { Mode } from '../rules/setup';
import type { AnyTwistName } from '../twists/names';

type Entry = [name: string, rule: string];

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

const CUT_SHORT = 'Its end is missing. Copy the whole link.';

const REFUSALS: Partial<Record<SnakeErrorCode, string>> = {
  'invalid-replay': 'The game in it is garbled. Ask for the link again.',
  'truncated-replay': CUT_SHORT,
  'newer-replay': 'The game in it was recorded by a newer version.',
  'too-large': 'The game in it is too large to play.',
};

const ROUND_NUMBERS = {
  time: 'The time limit',
  lives: 'The number of lives',
  score: 'The starting score',
};

const problems: ProblemMessages = {
  unknownSetting: (name) => `There is no setting called “${name}”.`,
  repeated: (name) => `“${name}” is given more than once.`,
  badValue: (name, value, accepts) => `“${name}” can’t be “${value}”. It takes: ${accepts}`,
  notInMode: (name, mode) => `The mode “${mode}” has no “${name}” setting.`,
  replayAndRace: 'A link can hold a replay or a race, but not both.',
  newerLink: 'It was made by a newer version of the game.',
  cutShort: CUT_SHORT,
  noLevel: 'The level is missing from it.',
  sizeRange: (min, max) => `Each side must be a whole number from ${min} to ${max}.`,
  foodRange: (max) => `The number of foods must be a whole number from 0 to ${max}.`,
  roundRange: (name, min, max) =>
    `${ROUND_NUMBERS[name]} must be a whole number from ${min} to ${max}.`,
  refusedPairs: {
    'hunger+trail':
      'Hunger and Trail don’t go together: a trail grows faster than hunger shortens it.',
  },
  mazeSize: (size, better) =>
    `This maze’s corridors and walls don’t fit ${size}. They do fit ${better}.`,
  noRoom: 'There isn’t room for that many snakes. Choose a larger board, or fewer snakes.',
  wrapInMaze: 'Wrap around and Maze don’t go together: the exit would be two moves away.',
  refused: ({ code, reason, values, message }) =>
    reason === 'unknown-twist'
      ? `The game in it needs the twist “${values.twist}”, which this site doesn’t have.`
      : (REFUSALS[code] ?? `These rules can’t be played: ${message}`),
};

/** The text of the game screens. The panels' text is in `english-panels.ts`. */
export const english = {
  language: 'en',
  labels: { varieties: { golden: 'Golden food' } } as LabelOverrides,
  snake: 'Snake',
  campaign: 'Campaign',
  playOnline: 'Play online',
  nav: { modes: 'Modes', settings: 'Settings', records: 'Records', level: 'Editor', code: 'Code' },

  modes: {
    classic: ['Classic', 'Eat, grow, and stay off the walls and your tail.'],
    daily: ['Daily', 'One board for everyone, with a new twist each day.'],
    mix: ['Daily mix', 'One board for everyone, with two to four twists.'],
    rivals: ['Rivals', 'Outlast snakes that the computer steers.'],
    party: ['Together', 'Two to four on one device. Last snake alive wins.'],
    accelerate: ['Accelerate', 'Every bite makes you faster.'],
    numbers: ['Numbers', 'Eat the foods in order. A wrong one ends the game.'],
    labyrinth: ['Labyrinth', 'Keep growing in the corridors of a maze.'],
    arcade: ['Arcade', 'Ten points a bite, and the pace keeps rising.'],
    feast: ['Feast', 'Food keeps piling up. Eat all you can.'],
    maze: ['Maze', 'Reach the far corner in the fewest moves.'],
    roam: ['Roam', 'No food and no danger. Just wander.'],
    autopilot: ['Autopilot', 'Watch a bot fill the whole board.'],
    solver: ['Maze bot', 'Watch a bot look for the way out.'],
    level: ['Custom level', 'A board that someone drew in the editor.'],
  } satisfies Record<Mode, Entry>,
  sharedGame: ['Shared game', 'It comes with rules of its own.'] satisfies Entry,

  twists: {
    portal: 'Portal',
    bricks: 'Bricks',
    twin: 'Twin',
    poison: 'Poison',
    bonus: 'Bonus',
    drift: 'Drift',
    peaceful: 'Peaceful',
    weave: 'Weave',
    mirror: 'Mirror',
    locks: 'Locks',
    crates: 'Crates',
    layers: 'Layers',
    mines: 'Mines',
    statues: 'Statues',
    lantern: 'Lantern',
    thorns: 'Thorns',
    arrows: 'Arrows',
    hedges: 'Hedges',
    magnet: 'Magnet',
    gates: 'Gates',
    bridges: 'Bridges',
    shrink: 'Shrink',
    hunger: 'Hunger',
    powerups: 'Power-ups',
    trail: 'Trail',
  } satisfies Record<AnyTwistName, string>,
  twistRules: {
    portal: 'Eat one food, come out at its pair',
    bricks: 'Every other food leaves a wall',
    twin: 'Eating swaps head and tail',
    poison: 'Poisoned food shrinks you, or kills',
    bonus: 'Every fifth food brings a bonus',
    drift: 'Food moves and bounces',
    peaceful: 'Nothing kills',
  } satisfies Record<TwistName, string>,
  mazes: {
    'binary-tree': 'Binary tree',
    sidewinder: 'Sidewinder',
    backtracker: 'Backtracker',
  } satisfies Record<MazeAlgorithm, string>,
  speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast', turbo: 'Turbo' },
  skills: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  bots: { pathfinder: 'Pathfinder', walker: 'Wanderer' },
  wrap: 'Wrap around',
  turnBased: 'Turn-based',
  player: (number: number) => `Player ${number}`,
  you: 'You',
  /** For a replay, where the library's "{player} wins!" would read "You wins!". */
  winnerIs: 'Winner: {player}',
  playerCount: (amount: number) => count(amount, 'player'),
  rivalCount: (amount: number) => count(amount, 'rival'),
  foodCount: (amount: number) => count(amount, 'food'),
  endsWithLastFood: 'Ends with the last food',
  foodGoal: (amount: number) => `Eat ${amount} to win`,
  seconds: (amount: number) => count(amount, 'second'),
  lifeCount: (amount: number) => `${amount} lives`,
  golden: 'Golden food',
  startsOn: (score: number) => `Starts on ${score}`,
  showRules: 'What the twists do',

  steer: 'Steer',
  or: 'or',
  swipe: 'Swipe anywhere to steer.',
  pause: 'Pause',
  playAgain: 'Play again',
  newGame: 'New game',
  result: 'Result',
  score: 'Score',
  yourScore: 'Your score',
  moves: 'Moves',
  best: 'Best',
  ghost: 'Ghost',
  newBest: 'New best!',
  watch: 'Watch',
  race: 'Race',
  racing: 'Racing a ghost',
  verdicts: {
    won: 'You beat the ghost!',
    tied: 'You tied with the ghost.',
    lost: 'The ghost wins.',
  },
  leaveRace: 'Leave the race',
  replay: 'Replay',
  tooLongToReplay: 'This game was too long to record.',
  copyLink: 'Copy link',
  copied: 'Copied',
  picture: 'Picture',
  saveGif: 'Save the last ten seconds as a GIF',
  cancelGif: (percent: number) => `Cancel the GIF, ${percent}% done`,
  noPicture: 'The picture couldn’t be made. Try again.',
  copyByHand: 'The clipboard is blocked. Copy this:',
  close: 'Close',

  streak: (days: number) => `${days}-day streak`,
  noStreak: 'Start a streak',
  dailyPlay: 'Play today’s daily',
  dailyYesterday: 'Finish yesterday’s daily',
  dailyFinish: 'Finish a game to count today',
  dailyDone: 'Today counts. A new board at 00:00 UTC',

  watchControls: 'Bot controls',
  speed: 'Speed',
  filled: 'Board filled',
  botWon: 'Cleared!',
  takeOver: 'Take over',
  handBack: 'Hand back',
  yourTurn: 'Your turn. The snake waits until you steer.',

  badLink: 'This link doesn’t work',
  settingUp: 'Setting up the board…',
  expensiveGame: 'This board is slow to set up',
  expensiveGameHint: 'The page won’t respond while it opens, which can take several seconds.',
  openAnyway: 'Open it anyway',
  normalGame: 'Play a normal game',
  crashed: 'This part of the game couldn’t be shown.',
  reload: 'Reload',
  updateReady: 'A new version is ready.',
  update: 'Update',
  storage: {
    damaged: 'Some saved data was damaged and has been set aside. The rest is loaded.',
    newer:
      'Some saved data is from a newer version. It is left as it is, so changes won’t be kept.',
    unsaved: 'This browser’s storage is full or blocked, so nothing new will be kept.',
  },
  problems,
};

export type Words = typeof english;

import type { StageKind, LocalizedText } from '../../stages/stage';

export const english = {
  translate: (text: LocalizedText) => text.en,
  intro: 'Finish a stage for one star. Meet both its challenges in one run for all three.',
  world: (number: number) => `World ${number}`,
  stage: (number: number) => `Stage ${number}`,
  stars: (earned: number, most: number) => `${earned} of ${most} stars`,
  kinds: {
    arcade: 'Arcade',
    puzzle: 'Puzzle',
    duel: 'Duel',
    clock: 'Against the clock',
  } satisfies Record<StageKind, string>,
  suggestions: { first: 'Start here', next: 'Up next', stars: 'Stars still to earn' },
  play: 'Play',
  mastered: 'Every star is yours!',
  masteredHint: 'There is one rival left: your own ghost.',
  map: 'Map',

  finish: 'Finish',
  eatAndLast: (foods: number, seconds: number) => `Eat ${foods}, last ${seconds} s`,
  eatOrOutlast: (foods: number) => `Eat ${foods} or outlast`,
  outlasted: 'Last alive',
  food: (eaten: number, goal: number) => `Food ${eaten}/${goal}`,
  inSeconds: (amount: number | string) => `${amount} s`,
  withinMoves: (amount: number) => `In ${amount} moves`,
  withinSeconds: (amount: number) => `In ${amount} s`,
  reachLength: (amount: number) => `Length ${amount}`,
  outcomes: { earned: 'Earned', missed: 'Missed' },
  objectives: 'Stars to earn',
  newTwist: 'New',

  prompts: {
    start: { key: 'Steer to start', swipe: 'Swipe to start' },
    step: { key: 'One key, one step', swipe: 'One swipe, one step' },
  },
  coachKeys: 'Steer with these keys',
  coachSwipe: 'Swipe to steer',
  undo: 'Undo',
  rival: 'Rival',
  otherPlayer: 'Player',

  restart: 'Restart',
  tryAgain: 'Try again',
  tooFew: (eaten: number, quota: number) => `Time’s up, with ${eaten} of ${quota}`,

  cleared: 'Stage clear!',
  perfect: 'Perfect!',
  worldCleared: (name: string) => `${name}: all clear!`,
  stillToEarn: (challenge: string) => `Next star: ${challenge}`,
  nextStage: 'Next stage',
  toMap: 'Back to the map',
  yourBest: 'Your best',
  playStage: 'Play this stage',

  noStage: (name: string, count: number) =>
    `There is no stage “${name}”. The stages go from 1 to ${count}.`,
  stageMissing: 'It has a replay, but doesn’t say of which stage.',
  otherStage: (number: number) => `The replay in it isn’t a game of stage ${number}.`,
  tooLong: (most: number) => `The replay in it has more than ${most.toLocaleString('en')} moves.`,
  chooseStage: 'Open a stage, and its code will be here.',
  codeRivals: 'The code has the library’s rivals of the same skill, which steer in their own way.',
  codeQuota: (quota: number) =>
    `The stage also asks for ${quota} foods. To judge that, count them in onEat.`,
};

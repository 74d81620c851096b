import { basicLabels } from './basic-english';

export const englishLabels = {
  ...basicLabels,
  length: 'Length',
  eaten: 'Eaten',
  player: 'Player {number}',

  mute: 'Mute',
  pad: 'Direction pad',

  winner: '{player} wins!',
  draw: 'A draw',
  out: '{player} is out',

  snakeDeath: 'Ran into another snake',
  poisonDeath: 'Ate poison',
  twistDeath: 'Killed by a special rule',

  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
  steps: '{count} {direction}',
  apple: 'Food',
  wall: 'Wall',
  snake: 'Snake',
  free: 'Free',

  /** Not shown: it selects the language of a twist's `words`. */
  language: 'en',
  you: 'You',
  youOut: 'You are out',
  yourselfDeath: 'Ran into yourself',
  whose: '{player}: {news}',
  finished: 'Finished!',
  playerShort: 'P{number}',
  secondsLeft: '{count} seconds left',
  thingDeath: 'Killed by {thing}',
  deadly: 'Deadly side: {sides}',
  dark: 'Dark',
  layer: 'Layer {number}',
  deadlyWay: 'Deadly from here',
  exit: '{thing}, out at {steps}: {beyond}',
  refused: "Can't turn back",
};

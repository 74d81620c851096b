/** It stands alone so that a view, which needs no other, goes without the rest. */
export const BOARD_LABEL = 'Snake';

export const englishLabels = {
  board: BOARD_LABEL,
  score: 'Score',
  length: 'Length',
  eaten: 'Eaten',
  best: 'Best',
  player: 'Player {number}',

  start: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Play again',
  mute: 'Mute',
  pad: 'Direction pad',

  ready: 'Press an arrow key, or tap',
  playing: 'Playing',
  paused: 'Paused',
  over: 'Game over',
  won: 'You win!',
  winner: '{player} wins!',
  draw: 'A draw',
  out: '{player} is out',

  wallDeath: 'Hit a wall',
  selfDeath: 'Ran into itself',
  snakeDeath: 'Ran into another snake',
  orderDeath: 'Ate out of order',
  poisonDeath: 'Ate poison',

  portalTwist: 'Foods are portals',
  bricksTwist: 'Eating builds walls',
  twinTwist: 'Eating swaps head and tail',
  poisonTwist: 'Some food is poison',
  bonusTwist: 'Every fifth food brings a bonus',
  driftTwist: 'Food drifts',
  peacefulTwist: 'Nothing kills',

  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
  steps: '{count} {direction}',
  apple: 'Food',
  portal: 'Portal',
  poison: 'Poison',
  bonus: 'Bonus',
  wall: 'Wall',
  snake: 'Snake',
  free: 'Free',
};

/** Labels that a host's own set may lack, as it may have been written before them. */
export const optionalEnglishLabels = {
  /** Not shown: it says which of a twist's `words` to use. */
  language: 'en',
  you: 'You',
  youOut: 'You are out',
  yourselfDeath: 'Ran into yourself',
  whose: '{player}: {news}',
  finished: 'Finished!',
  readyByTouch: 'Swipe or tap to start',
  readyByClick: 'Click or tap to start',
  lives: 'Lives',
  thingDeath: 'Killed by {thing}',
  deadly: 'Deadly side: {sides}',
  dark: 'Dark',
  layer: 'Layer {number}',
  deadlyWay: 'Deadly from here',
  exit: '{thing}, out at {steps}: {beyond}',
  refused: "Can't turn back",
};

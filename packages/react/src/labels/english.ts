import { basicLabels } from './basic-english';

export const englishLabels = {
  ...basicLabels,
  /** In the score bar, before the snake's length. */
  length: 'Length',
  /** In the score bar, before the number of foods eaten. */
  eaten: 'Eaten',
  /** The name of a player who has no other. */
  player: 'Player {number}',

  /** The name of the button that turns the sound off. */
  mute: 'Mute',
  /** The name of the on-screen direction buttons, as a group. */
  pad: 'Direction pad',

  /** Shown when another player, or one of several people, wins. */
  winner: '{player} wins!',
  /** Shown when a game of several snakes has no winner. */
  draw: 'A draw',
  /** Says that one of several snakes has lost its last life. */
  out: '{player} is out',

  /** A cause of death: another snake. */
  snakeDeath: 'Ran into another snake',
  /** A cause of death: poisoned food. */
  poisonDeath: 'Ate poison',
  /** A cause of death: a twist that has no words for it. */
  twistDeath: 'Killed by a special rule',

  /** A direction, on the pad and in speech. */
  up: 'Up',
  /** A direction, on the pad and in speech. */
  right: 'Right',
  /** A direction, on the pad and in speech. */
  down: 'Down',
  /** A direction, on the pad and in speech. */
  left: 'Left',
  /** Spoken in turn-based play: a distance in one direction. */
  steps: '{count} {direction}',
  /** Spoken in turn-based play: ordinary food. */
  apple: 'Food',
  /** Spoken in turn-based play: a wall or the edge beside the head. */
  wall: 'Wall',
  /** Spoken in turn-based play: a snake beside the head. */
  snake: 'Snake',
  /** Spoken in turn-based play: an empty cell beside the head. */
  free: 'Free',

  /** Not shown. It selects the language of the twists' words. */
  language: 'en',
  /** The name of the only human player on a board. */
  you: 'You',
  /** Says that the only human player has lost their last life. */
  youOut: 'You are out',
  /** A cause of death: the only human player's own body. */
  yourselfDeath: 'Ran into yourself',
  /** With several snakes, says which player a message is about. */
  whose: '{player}: {news}',
  /** Shown when a single snake wins, and the player is not you. */
  finished: 'Finished!',
  /** A player's name in a score bar that is short of space. */
  playerShort: 'P{number}',
  /** Spoken as the time limit comes near. */
  secondsLeft: '{count} seconds left',
  /** A cause of death: a twist's piece or food, by its name. */
  thingDeath: 'Killed by {thing}',
  /** Spoken in turn-based play: the sides from which a thing kills. */
  deadly: 'Deadly side: {sides}',
  /** Spoken in turn-based play: a cell that is hidden in the dark. */
  dark: 'Dark',
  /** Spoken with the layers twist: which layer something is in. */
  layer: 'Layer {number}',
  /** Spoken in turn-based play: a thing beside the head that kills from this side. */
  deadlyWay: 'Deadly from here',
  /** Spoken in turn-based play: where a portal leads, and what is there. */
  exit: '{thing}, out at {steps}: {beyond}',
  /** Spoken in turn-based play, after a key that would reverse the snake. */
  refused: "Can't turn back",
};

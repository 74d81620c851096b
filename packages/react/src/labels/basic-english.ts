/** Exported separately, so that a bundle with only `<SnakeView>` leaves out the other labels. */
export const BOARD_LABEL = 'Snake';

/** The labels that both the mini board and the full board use. */
export const basicLabels = {
  /** The board's name, for screen readers. */
  board: BOARD_LABEL,
  /** In the score bar, before the score. */
  score: 'Score',
  /** In the score bar, before the best score. */
  best: 'Best',
  /** In the score bar, before the lives that are left. */
  lives: 'Lives',
  /** In the score bar, before the time. */
  time: 'Time',
  /** The button that starts a game or a replay. */
  start: 'Play',
  /** The button that pauses. */
  pause: 'Pause',
  /** The button that ends a pause. */
  resume: 'Resume',
  /** The button that starts another game. */
  restart: 'Play again',
  /** Shown before a game, if the arrow keys steer. */
  ready: 'Press an arrow key, or tap',
  /** Shown before a game, on a touch screen. */
  readyByTouch: 'Swipe or tap to start',
  /** Shown before a game, if the arrow keys don't steer. */
  readyByClick: 'Click or tap to start',
  /** Spoken when a game starts or resumes. */
  playing: 'Playing',
  /** Shown while a game is paused. */
  paused: 'Paused',
  /** Shown when a game is lost. */
  over: 'Game over',
  /** Shown when you win. */
  won: 'You win!',
  /** Shown when the time limit ends a game. */
  timeUp: "Time's up",
  /** Shown when a game ends because the snake can't move. */
  stuck: 'No way left to go',
  /** A cause of death: a wall or the edge. */
  wallDeath: 'Hit a wall',
  /** A cause of death: the snake's own body. */
  selfDeath: 'Ran into itself',
  /** A cause of death: a numbered food, eaten too early. */
  orderDeath: 'Ate out of order',
};

export type BasicLabels = typeof basicLabels;

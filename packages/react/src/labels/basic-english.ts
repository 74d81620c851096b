/** Exported separately, so that a bundle with only `<SnakeView>` leaves out the other labels. */
export const BOARD_LABEL = 'Snake';

/** The labels that both the mini board and the full board use. */
export const basicLabels = {
  board: BOARD_LABEL,
  score: 'Score',
  best: 'Best',
  lives: 'Lives',
  time: 'Time',
  start: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Play again',
  ready: 'Press an arrow key, or tap',
  readyByTouch: 'Swipe or tap to start',
  readyByClick: 'Click or tap to start',
  playing: 'Playing',
  paused: 'Paused',
  over: 'Game over',
  won: 'You win!',
  timeUp: "Time's up",
  stuck: 'No way left to go',
  wallDeath: 'Hit a wall',
  selfDeath: 'Ran into itself',
  orderDeath: 'Ate out of order',
};

export type BasicLabels = typeof basicLabels;

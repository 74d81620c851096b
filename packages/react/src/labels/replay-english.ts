/** The labels that only `<SnakeReplay>` uses. */
export const replayLabels = {
  /** The replay player's name, for screen readers. */
  replay: 'Snake replay',
  /** The name of a replay's slider. */
  position: 'Position',
  /** The button that goes back one tick in a replay. */
  stepBack: 'Step back',
  /** The button that goes forward one tick in a replay. */
  stepForward: 'Step forward',
  /** The name of a replay's speed menu. */
  speed: 'Speed',
  /** Shown while a long replay loads. */
  loading: 'Loading',
  /** Shown when a replay is too expensive to load to its end. */
  tooLarge: 'The rest takes too long to load',
  /** Shown when an error stops a replay before its end. */
  failed: "The rest can't be played",
};

import { selectScore } from '@snake/core';
import { createRival, playGame } from '@snake/core/bots';
import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import daily from './daily?story';
import saveAndLoad from './save-and-load?story';
import shareAGame from './share-a-game?story';

/**
 * The same options and turns always give the same game. So a whole game fits in a short piece of
 * text, which can be watched, raced, checked or played on from.
 */
export default {
  title: 'Games/Replays',
  component: SnakeBoard,
} satisfies Meta<typeof SnakeBoard>;

const rivalsGame = playGame({
  options: { seed: 1 },
  bots: [createRival()],
  until: (game) => selectScore(game) === 30,
}).replay;

/** Play to the end, and your game comes back as text and as a replay. */
export const Share = shareAGame;

/** Race a recorded game, on its rules and its seed. */
export const Ghost: StoryObj<typeof SnakeBoard> = { args: { ghost: rivalsGame } };

/** A saved game is the replay of an unfinished one. It comes back paused, and goes on as it would have. */
export const SavedGame = saveAndLoad;

/** On one UTC day, everyone gets the same maze and the same foods. */
export const Daily = daily;

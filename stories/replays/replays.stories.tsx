import { selectScore } from '@snake/core';
import { createRival } from '@snake/core/bots';
import { SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Gallery } from '../showing/gallery';
import { record } from '../showing/record';
import { snippet } from '../showing/snippet';
import { withSource } from '../showing/with-source';
import { DailyGame } from './daily';
import dailyGameSource from './daily?raw';
import { SaveAndLoad } from './save-and-load';
import saveAndLoadSource from './save-and-load?raw';
import { ShareAGame } from './share-a-game';
import shareAGameSource from './share-a-game?raw';

/**
 * The same options and turns always give the same game. So a whole game fits in a short piece of
 * text, which can be watched, raced, checked or played on from.
 */
export default {
  title: 'Games/Replays',
  parameters: { docs: { page: Gallery } },
} satisfies Meta;

const rivalsGame = record({ seed: 1 }, [createRival()], (game) => selectScore(game) === 30);

/** Play to the end, and your game comes back as text and as a replay. */
export const Share = withSource(ShareAGame, shareAGameSource);

/** Race a recorded game, on its rules and its seed. */
export const Ghost: StoryObj = {
  render: () => <SnakeBoard ghost={rivalsGame} />,
  parameters: snippet('<SnakeBoard ghost={decodeReplay(text)} />'),
};

/** A saved game is the replay of an unfinished one. It comes back paused, and goes on as it would have. */
export const SavedGame = withSource(SaveAndLoad, saveAndLoadSource);

/** On one UTC day, everyone gets the same maze and the same foods. */
export const Daily = withSource(DailyGame, dailyGameSource);

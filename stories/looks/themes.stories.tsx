import { parseLevel } from '@snake/core';
import { candyTheme, cosmosTheme, mixedFruit, reefTheme, SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { recordCall } from '../../.storybook/source-code/record-call';
import pixelArt from './pixel-art?story';
import sharedImages from './shared-images?story';

const scene = recordCall(
  parseLevel,
  `
  .................
  ..ooooo......$...
  ......o..........
  ......ooo>...##..
  .............#...
  ..##.........#...
  ..#..............
  ..#.....$........
  .................
  .................
  .................
`,
);

/**
 * Eight themes go by name: four are drawn with shapes, and four with characters. Three more have
 * pictures, and are imported. Any can be the base of your own.
 */
const meta = {
  title: 'Looks/Themes',
  component: SnakeBoard,
  render: (props) => (
    <SnakeBoard {...scene} seed={1} twists={['poison']} {...props} game={undefined} />
  ),
  parameters: { controls: { include: ['theme', 'motion', 'cellSize'] } },
} satisfies Meta<typeof SnakeBoard>;

export default meta;
type Story = StoryObj<typeof SnakeBoard>;

const asObject = { theme: { control: 'object', options: undefined, mapping: {} } } as const;

/** A checked lawn. This is the default. */
export const Garden: Story = { args: { theme: 'garden' } };

/** For dark pages. */
export const Night: Story = { args: { theme: 'night' } };

/** The screen of an old phone. */
export const Lcd: Story = { name: 'LCD', args: { theme: 'lcd' } };

/** High contrast. */
export const Contrast: Story = { args: { theme: 'contrast' } };

/** The theme of the `feast` preset. */
export const Ascii: Story = { name: 'ASCII', args: { theme: 'ascii' } };

/** The theme of the `maze` preset. */
export const Dots: Story = { args: { theme: 'dots' } };

/** The theme of the `roam` preset. */
export const Blocks: Story = { args: { theme: 'blocks' } };

/** The theme of the `arcade` preset. */
export const Symbols: Story = { args: { theme: 'symbols' } };

/** `reefTheme` is under the sea. */
export const Reef: Story = { args: { theme: reefTheme } };

/** `candyTheme` is made of sweets. */
export const Candy: Story = { args: { theme: candyTheme } };

/** `cosmosTheme` is in space. */
export const Cosmos: Story = { args: { theme: cosmosTheme } };

/** `mixedFruit` has pictures of fruit for any theme's food. */
export const MixedFruit: Story = {
  argTypes: asObject,
  args: { theme: { base: 'garden', images: { food: mixedFruit } } },
};

/** A theme object holds only what differs from its base. */
export const OwnColours: Story = {
  argTypes: asObject,
  args: {
    theme: {
      base: 'garden',
      shape: 'square',
      colors: { background: '#f6e3b4', frame: '#c9955c', panel: '#5c3a1a', player1: '#0b7a75' },
    },
  },
};

/** Any character or emoji can stand in for a piece, in any theme. */
export const OwnGlyphs: Story = {
  argTypes: asObject,
  args: { theme: { base: 'ascii', glyphs: { head: '@', food: '!', poison: '×', wall: '#' } } },
};

/** With `pixelated`, small sprites are enlarged without smoothing. */
export const PixelArt = { ...pixelArt };

/** A board can use an image that the page already shows, or one in a hidden lazy `<img>`. */
export const SharedImages = { ...sharedImages };

/** Snakes jump from cell to cell. People who ask for reduced motion get this by default. */
export const StepMotion: Story = { args: { theme: 'garden', motion: 'step' } };

import { ArgTypes, Description, Heading, Stories, Title } from '@storybook/addon-docs/blocks';
import type { Meta } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { withSource } from '../showing/with-source';
import { HeadPosition } from './head-position';
import headPositionSource from './head-position?raw';
import { HookOptions, HookResult } from './hook-tables';
import { OwnControls } from './own-controls';
import ownControlsSource from './own-controls?raw';

function Page(): ReactElement {
  return (
    <>
      <Title />
      <Description />
      <Stories title={<></>} />
      <Heading>Options</Heading>
      <ArgTypes of={HookOptions} />
      <Heading>What it returns</Heading>
      <ArgTypes of={HookResult} />
    </>
  );
}

/**
 * Runs a game, and puts you in control of it. Its component renders only when the status or one of
 * player 0's figures changes. Options may be written inline.
 */
export default {
  title: 'API/useSnakeGame',
  parameters: { docs: { page: Page } },
} satisfies Meta;

/** The controls work as `onClick` handlers, and hand the focus to the board. */
export const YourOwnControls = withSource(OwnControls, ownControlsSource);

/** Reads any part of the state, and renders its component when that changes by value. */
export const Selector = {
  ...withSource(HeadPosition, headPositionSource),
  name: 'useSnakeSelector',
};

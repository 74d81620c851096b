import type { SnakeGame, SnakeGameOptions } from '@snake/react';
import type { FunctionComponent } from 'react';

// Storybook makes tables only from components' props, so these two stand in for the hook.

export const HookOptions: FunctionComponent<SnakeGameOptions> = () => null;

export const HookResult: FunctionComponent<SnakeGame> = () => null;

// `tsc` runs these: each line must compile.
import type { GameOptions } from '@snake/core';
import type { SnakeBoardProps as FullProps } from '../index';
import type { FULL_BOARD_PROPS, SnakeBoardProps } from './mini-props';

type MissingProp = Exclude<keyof FullProps, keyof SnakeBoardProps | keyof GameOptions>;

// When the full board gains a prop, add it to FULL_BOARD_PROPS. Otherwise mini passes it to its div.
export const isRefused = (name: MissingProp): (typeof FULL_BOARD_PROPS)[number] => name;

// Moving up to the full board is only a change of import.
export const asFullProps = (props: SnakeBoardProps): FullProps => props;

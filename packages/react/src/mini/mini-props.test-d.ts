import { expectTypeOf } from 'vitest';
import type { GameOptions } from '@snake/core';
import type { SnakeBoardProps as FullProps } from '../index';
import type { FULL_BOARD_PROPS, SnakeBoardProps } from './mini-props';

// When the full board gains a prop, add it to FULL_BOARD_PROPS. Otherwise mini passes it to its div.
type MissingProp = Exclude<keyof FullProps, keyof SnakeBoardProps | keyof GameOptions>;
expectTypeOf<MissingProp>().toEqualTypeOf<(typeof FULL_BOARD_PROPS)[number]>();

// Moving up to the full board is only a change of import.
export const asFullProps = (props: SnakeBoardProps): FullProps => props;

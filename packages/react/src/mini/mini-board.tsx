import { optionNames } from '@snake/core';
import { forwardRef, type ReactElement } from 'react';
import { splitFields } from '../props/split-fields';
import { checkMiniProps, type SnakeBoardProps } from './mini-props';
import { MiniRoot } from './mini-root';
import { useMiniStore } from './use-mini-store';

/**
 * A small game of Snake for one player, in the colour of the text round it.
 *
 * @example
 * <SnakeBoard wrap keyboard="window" onGameOver={({ score }) => save(score)} />
 */
export const SnakeBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeBoardProps>(
  function SnakeBoard(props, ref): ReactElement {
    checkMiniProps(props);
    const { autoStart, storageKey, onEat, onGameOver, ...others } = props;
    const [rules, rest] = splitFields(others, optionNames);
    const store = useMiniStore(rules, { autoStart, storageKey, onEat, onGameOver });
    return <MiniRoot {...rest} store={store} rootRef={ref} />;
  },
);

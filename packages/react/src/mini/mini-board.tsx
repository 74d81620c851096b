import { optionNames } from '@snake/core';
import { forwardRef, type ReactElement } from 'react';
import { splitFields } from '../props/split-fields';
import { checkMiniProps, FULL_BOARD_PROPS, type SnakeBoardProps } from './mini-props';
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
    const [rules, notRules] = splitFields(others, optionNames);
    // A prop of the full board may be `null`, and still must not reach the div.
    const [, rest] = splitFields(notRules, FULL_BOARD_PROPS);
    const store = useMiniStore(rules, { autoStart, storageKey, onEat, onGameOver });
    return <MiniRoot {...rest} store={store} rootRef={ref} />;
  },
);

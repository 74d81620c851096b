import { Children, Fragment, isValidElement, useCallback, useState, type ReactNode } from 'react';
import type { BoardContextValue } from './board-context';
import { SnakeScoreBar } from './snake-score-bar';

function containsScoreBar(parts: ReactNode): boolean {
  return Children.toArray(parts).some(
    (part) =>
      isValidElement<{ children?: ReactNode }>(part) &&
      (part.type === SnakeScoreBar ||
        (part.type === Fragment && containsScoreBar(part.props.children))),
  );
}

/**
 * Whether a board has a `<SnakeScoreBar>`. A direct child is found while rendering, even on a
 * server.
 */
export function useHasScoreBar(
  parts: ReactNode,
): Pick<BoardContextValue, 'hasScoreBar' | 'registerScoreBar'> {
  const [added, setAdded] = useState(0);
  const registerScoreBar = useCallback(() => {
    setAdded((bars) => bars + 1);
    return () => setAdded((bars) => bars - 1);
  }, []);
  return containsScoreBar(parts)
    ? { hasScoreBar: true }
    : { hasScoreBar: added > 0, registerScoreBar };
}

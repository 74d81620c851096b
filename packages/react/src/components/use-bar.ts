import { Children, Fragment, isValidElement, useCallback, useState, type ReactNode } from 'react';
import type { Board } from './board-context';
import { SnakeScoreBar } from './snake-score-bar';

function holdsBar(parts: ReactNode): boolean {
  return Children.toArray(parts).some(
    (part) =>
      isValidElement<{ children?: ReactNode }>(part) &&
      (part.type === SnakeScoreBar || (part.type === Fragment && holdsBar(part.props.children))),
  );
}

/** Whether a board has a bar. One among its own children is known even on a server. */
export function useBar(parts: ReactNode): Pick<Board, 'hasBar' | 'addBar'> {
  const [added, setAdded] = useState(0);
  const addBar = useCallback(() => {
    setAdded((bars) => bars + 1);
    return () => setAdded((bars) => bars - 1);
  }, []);
  return holdsBar(parts) ? { hasBar: true } : { hasBar: added > 0, addBar };
}

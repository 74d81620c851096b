import type { ReactElement, ReactNode } from 'react';
import { useKeyLayout } from '../controls/use-key-layout';
import { findSecondKeys, nameKey, USUAL_KEYS } from '../rules/keys';
import { useWords } from '../words/use-words';
import { useKeyTable } from './personal-board';
import { PlayerName } from './player-name';

export function Hint({ keys, children }: { keys: string[]; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{children}</dt>
      <dd>
        {keys.map((key, index) => (
          <kbd key={index}>{key}</kbd>
        ))}
      </dd>
    </div>
  );
}

interface KeyHintsProps {
  people: number;
  /** Hints in the place of those for pausing and playing again. */
  children?: ReactNode;
}

export function KeyHints({ people, children }: KeyHintsProps): ReactElement {
  const words = useWords();
  const layout = useKeyLayout();
  const rows = (useKeyTable(people) ?? USUAL_KEYS).slice(0, people);
  const name = (codes: readonly (string | undefined)[]): string[] =>
    codes.flatMap((code) => (code ? nameKey(code, layout) : []));
  const seconds = people === 1 ? name(findSecondKeys(rows, people)[0]!) : [];
  return (
    <dl className="card key-hints">
      {rows.map((row, player) => (
        <Hint key={player} keys={name(row)}>
          {people > 1 ? <PlayerName player={player} /> : words.steer}
        </Hint>
      ))}
      {seconds.length > 0 && <Hint keys={seconds}>{words.or}</Hint>}
      {children ?? (
        <>
          <Hint keys={['Space']}>{words.pause}</Hint>
          <Hint keys={['Enter']}>{words.playAgain}</Hint>
        </>
      )}
    </dl>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { useKeyLayout } from '../controls/use-key-layout';
import { findAlternateKeys, getKeyLabel, DEFAULT_KEY_TABLE } from '../rules/keys';
import { useWords } from '../words/use-words';
import { useKeyTable } from './board-with-preferences';
import { PlayerName } from './player-name';

export function KeyHint({ keys, children }: { keys: string[]; children: ReactNode }): ReactElement {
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
  /** Replaces the hints for Pause and Play again. */
  children?: ReactNode;
}

export function KeyHints({ people, children }: KeyHintsProps): ReactElement {
  const words = useWords();
  const layout = useKeyLayout();
  const rows = (useKeyTable(people) ?? DEFAULT_KEY_TABLE).slice(0, people);
  const name = (codes: readonly (string | undefined)[]): string[] =>
    codes.flatMap((code) => (code ? getKeyLabel(code, layout) : []));
  const seconds = people === 1 ? name(findAlternateKeys(rows, people)[0]!) : [];
  return (
    <dl className="card key-hints">
      {rows.map((row, player) => (
        <KeyHint key={player} keys={name(row)}>
          {people > 1 ? <PlayerName player={player} /> : words.steer}
        </KeyHint>
      ))}
      {seconds.length > 0 && <KeyHint keys={seconds}>{words.or}</KeyHint>}
      {children ?? (
        <>
          <KeyHint keys={['Space']}>{words.pause}</KeyHint>
          <KeyHint keys={['Enter']}>{words.playAgain}</KeyHint>
        </>
      )}
    </dl>
  );
}

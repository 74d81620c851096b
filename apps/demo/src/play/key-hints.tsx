import type { ReactElement } from 'react';
import { nameKey, USUAL_KEYS } from '../rules/keys';
import { useWords } from '../words/use-words';
import { useKeyTable } from './board';

export function KeyHints({ people }: { people: number }): ReactElement {
  const words = useWords();
  // Alone, a person has the first two sets of keys.
  const rows = useKeyTable(people)?.slice(0, people) ?? USUAL_KEYS.slice(0, Math.max(2, people));
  return (
    <dl className="card key-hints">
      {rows.map((row, index) => (
        <div key={index}>
          <dt>{people > 1 ? words.player(index + 1) : index ? words.or : words.steer}</dt>
          <dd>
            {row.map((code) => (
              <kbd key={code}>{nameKey(code)}</kbd>
            ))}
          </dd>
        </div>
      ))}
      <div>
        <dt>{words.pause}</dt>
        <dd>
          <kbd>Space</kbd>
        </dd>
      </div>
      <div>
        <dt>{words.playAgain}</dt>
        <dd>
          <kbd>Enter</kbd>
        </dd>
      </div>
    </dl>
  );
}

import type { ReactNode } from 'react';
import type { Entry } from '../contest';

interface TopTenProps {
  entries: Entry[];
  disabled: boolean;
  onChoose(mode: 'watch' | 'race', entry: Entry): void;
}

export function TopTen({ entries, disabled, onChoose }: TopTenProps): ReactNode {
  if (!entries.length) return <p>No scores yet. Be the first.</p>;
  return (
    <ol>
      {entries.map((entry, index) => (
        <li key={entry.replay}>
          <span>{index + 1}</span>
          {/* `bdi` keeps a right-to-left name from reordering the rest of the row. */}
          <bdi>{entry.name}</bdi>
          <strong>{entry.score}</strong>
          <button
            aria-label={`Watch ${entry.name}`}
            disabled={disabled}
            onClick={() => onChoose('watch', entry)}
          >
            Watch
          </button>
          <button
            aria-label={`Race ${entry.name}`}
            disabled={disabled}
            onClick={() => onChoose('race', entry)}
          >
            Race
          </button>
        </li>
      ))}
    </ol>
  );
}

import { SnakePad, type SnakeGame } from '@snake/react';
import type { ReactElement } from 'react';
import { useWords } from '../words/use-words';
import { PlayerName } from './player-name';

/** An on-screen direction pad for each human player. */
export function DirectionPads({ game, people }: { game: SnakeGame; people: number }): ReactElement {
  const words = useWords();
  const isShared = people > 1;
  return (
    <div className="pads" data-people={people}>
      <div>
        {Array.from({ length: people }, (_, player) => (
          <div key={player}>
            {isShared && <PlayerName player={player} />}
            <SnakePad
              game={game}
              player={isShared ? player : undefined}
              labels={isShared ? { ...words.labels, pad: words.player(player + 1) } : words.labels}
            />
          </div>
        ))}
      </div>
    </div>
  );
}

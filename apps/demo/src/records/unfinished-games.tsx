import type { ReactElement } from 'react';
import { Icon } from '../controls/icon';
import { GameLink } from '../navigation/game-link';
import { isBotsGame, listGames, savedGames } from '../storage/saved-games';
import { usePanelWords } from '../words/use-panel-words';
import { GameRow } from './game-row';

/** The games that a person has left, each with the way back to it. */
export function UnfinishedGames(): ReactElement | null {
  const words = usePanelWords();
  const games = listGames(savedGames.useEntries()).filter(([, game]) => !isBotsGame(game));
  if (!games.length) return null;
  return (
    <section>
      <h3>{words.unfinished}</h3>
      <ul>
        {games.map(([id, { link, figures }]) => (
          <GameRow key={id} className="unfinished" link={link} figures={figures}>
            <div className="actions">
              <GameLink className="button" to={link} wanted={{ id }}>
                <Icon name="play" />
                {words.continueGame}
              </GameLink>
            </div>
          </GameRow>
        ))}
      </ul>
    </section>
  );
}

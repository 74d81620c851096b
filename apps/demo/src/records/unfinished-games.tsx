import { useMemo, type ReactElement } from 'react';
import { Icon } from '../controls/icon';
import { GameLink } from '../navigation/game-link';
import { useTally } from '../play/use-tally';
import { isBotsGame, listGames, savedGames, type SavedGame } from '../storage/saved-games';
import { decodeReplay } from '../twists/reader';
import { usePanelWords } from '../words/use-panel-words';
import { GameRow } from './game-row';

function UnfinishedGame({ id, game }: { id: string; game: SavedGame }): ReactElement {
  const words = usePanelWords();
  const { link, replay, figures } = game;
  const uncounted = useMemo(() => (figures ? undefined : decodeReplay(replay)), [figures, replay]);
  const tally = useTally(uncounted);
  return (
    <GameRow className="unfinished" link={link} figures={figures ?? tally}>
      <div className="actions">
        <GameLink className="button" to={link} wanted={{ id }}>
          <Icon name="play" />
          {words.continueGame}
        </GameLink>
      </div>
    </GameRow>
  );
}

/** The games that a person has left, each with the way back to it. */
export function UnfinishedGames(): ReactElement | null {
  const words = usePanelWords();
  const games = listGames(savedGames.useEntries()).filter(([, game]) => !isBotsGame(game));
  if (!games.length) return null;
  return (
    <section>
      <h3>{words.unfinished}</h3>
      <ul>
        {games.map(([id, game]) => (
          <UnfinishedGame key={id} id={id} game={game} />
        ))}
      </ul>
    </section>
  );
}

import { useMemo, type ReactElement } from 'react';
import { Icon } from '../controls/icon';
import { GameLink } from '../navigation/game-link';
import { useReplayStats } from '../play/use-replay-stats';
import { isBotGame, listSavedGames, savedGames, type SavedGame } from '../storage/saved-games';
import { decodeReplay } from '../twists/decoding-engine';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { GameRow } from './game-row';

function UnfinishedGame({ id, game }: { id: string; game: SavedGame }): ReactElement {
  const words = useWords(PANEL_WORDS);
  const { link, replay, figures } = game;
  const uncounted = useMemo(() => (figures ? undefined : decodeReplay(replay)), [figures, replay]);
  const stats = useReplayStats(uncounted);
  return (
    <GameRow className="unfinished" link={link} figures={figures ?? stats}>
      <div className="actions">
        <GameLink className="button" to={link} gameToOpen={{ id }}>
          <Icon name="play" />
          {words.continueGame}
        </GameLink>
      </div>
    </GameRow>
  );
}

/** Lists the unfinished games, each with a link to continue it. */
export function UnfinishedGames(): ReactElement | null {
  const words = useWords(PANEL_WORDS);
  const games = listSavedGames(savedGames.useEntries()).filter(([, game]) => !isBotGame(game));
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

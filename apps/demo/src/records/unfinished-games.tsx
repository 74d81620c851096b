import { useMemo, type ReactElement } from 'react';
import { Icon } from '../controls/icon';
import { parseLink, type GameRoute } from '../links/link';
import { GameLink } from '../navigation/game-link';
import { useReplayStats } from '../play/use-replay-stats';
import { countHumans } from '../rules/options';
import { isBotGame, listSavedGames, savedGames, type SavedGame } from '../storage/saved-games';
import { decodeReplay } from '../twists/decoding-engine';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { GameRow } from './game-row';
import { useRemovableEntries, type RemovableEntry } from './use-removable-entries';

function removeGame(id: string, game: SavedGame): () => void {
  savedGames.set(id, undefined);
  return () => savedGames.set(id, game);
}

function UnfinishedGame({ entry }: { entry: RemovableEntry<SavedGame> }): ReactElement {
  const { key: id, value: game } = entry;
  const words = useWords(PANEL_WORDS);
  const { link, replay, figures } = game;
  const uncounted = useMemo(() => (figures ? undefined : decodeReplay(replay)), [figures, replay]);
  const stats = useReplayStats(
    uncounted,
    uncounted && countHumans((parseLink(link) as GameRoute).setup),
  );
  return (
    <GameRow className="unfinished" link={link} figures={figures ?? stats} entry={entry}>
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
  const saved = listSavedGames(savedGames.useEntries()).filter(([, game]) => !isBotGame(game));
  const games = useRemovableEntries(saved, removeGame);
  if (!games.length) return null;
  return (
    <section>
      <h3>{words.unfinished}</h3>
      <ul>
        {games.map((entry) => (
          <UnfinishedGame key={entry.key} entry={entry} />
        ))}
      </ul>
    </section>
  );
}

import { countSnakes, type GameOptions } from '@snake/core';
import type { ReactElement, ReactNode } from 'react';
import { GifButton } from '../picture/gif-button';
import { PictureButton } from '../picture/picture-button';
import { isScoredByMoves } from '../rules/options';
import type { Setup } from '../rules/setup';
import { getRaceOutcome, type GameStats } from '../rules/game-stats';
import type { FinishedGame } from '../recording/finished-game';
import { useWords } from '../words/use-words';
import { PlayerName } from './player-name';
import { ReplayActions } from './replay-actions';

interface ResultCardProps {
  finished: FinishedGame;
  /** Omitted for a shared game whose rules don't match any of the demo's modes. */
  setup?: Setup;
  best?: GameStats;
  ghost?: GameStats;
  /** The link to the rules that were played. */
  link: string;
  options: GameOptions;
}

interface ResultStatProps {
  name: ReactNode;
  value: number;
  isGold?: boolean;
}

function ResultStat({ name, value, isGold }: ResultStatProps): ReactElement {
  return (
    <div data-gold={isGold || undefined}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function ResultCard(props: ResultCardProps): ReactElement {
  const { finished, setup, best, ghost, link, options } = props;
  const words = useWords();
  const { replay, isRecord, scores, winner } = finished;
  const figure = isScoredByMoves(options) ? 'moves' : 'score';
  const isShared = scores.length > 1;
  // The board may show a rival as the winner, so the label says whose score this is.
  const name = figure === 'score' && countSnakes(options) > 1 ? words.yourScore : words[figure];
  const picture = <PictureButton finished={finished} setup={setup} />;
  return (
    <section className="card result" aria-label={words.result} data-record={isRecord || undefined}>
      {ghost && (
        <p role="status" className="verdict">
          {words.verdicts[getRaceOutcome(finished, ghost, figure === 'moves')]}
        </p>
      )}
      <dl className={isShared ? 'standings' : 'figures'}>
        {isShared ? (
          scores.map((score, player) => (
            <ResultStat
              key={player}
              name={<PlayerName player={player} />}
              value={score}
              isGold={player === winner}
            />
          ))
        ) : (
          <ResultStat name={name} value={finished[figure]} />
        )}
        {best && (
          <ResultStat
            name={isRecord ? words.newBest : words.best}
            value={best[figure]}
            isGold={isRecord}
          />
        )}
        {!best && !isShared && figure === 'score' && (
          <ResultStat name={words.moves} value={finished.moves} />
        )}
      </dl>
      {replay ? (
        <ReplayActions rules={link} replay={replay}>
          {picture}
          <GifButton replay={replay} />
        </ReplayActions>
      ) : (
        <div className="actions">
          <p className="rule">{words.tooLongToReplay}</p>
          {picture}
        </div>
      )}
    </section>
  );
}

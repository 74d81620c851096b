import { countSnakes, type GameOptions } from '@snake/core';
import type { ReactElement, ReactNode } from 'react';
import { PictureButton } from '../picture/picture-button';
import { isAboutMoves } from '../rules/options';
import type { Setup } from '../rules/setup';
import { judgeRace, type Tally } from '../rules/tally';
import type { Ending } from '../session/ending';
import { useWords } from '../words/use-words';
import { PlayerName } from './player-name';
import { ReplayActions } from './replay-actions';

interface ResultCardProps {
  ending: Ending;
  /** Left out for a shared game whose rules are none of the demo's. */
  setup?: Setup;
  best?: Tally;
  ghost?: Tally;
  /** The link to the rules that were played. */
  link: string;
  options: GameOptions;
}

interface FigureProps {
  name: ReactNode;
  value: number;
  isGold?: boolean;
}

function Figure({ name, value, isGold }: FigureProps): ReactElement {
  return (
    <div data-gold={isGold || undefined}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function ResultCard(props: ResultCardProps): ReactElement {
  const { ending, setup, best, ghost, link, options } = props;
  const words = useWords();
  const { replay, isRecord, scores, winner } = ending;
  const figure = isAboutMoves(options) ? 'moves' : 'score';
  const isShared = scores.length > 1;
  // The board may be naming a rival as the winner, so this says whose score it is.
  const name = figure === 'score' && countSnakes(options) > 1 ? words.yourScore : words[figure];
  const picture = <PictureButton ending={ending} setup={setup} />;
  return (
    <section className="card result" aria-label={words.result} data-record={isRecord || undefined}>
      {ghost && (
        <p role="status" className="verdict">
          {words.verdicts[judgeRace(ending, ghost, figure === 'moves')]}
        </p>
      )}
      <dl className={isShared ? 'standings' : 'figures'}>
        {isShared ? (
          scores.map((score, player) => (
            <Figure
              key={player}
              name={<PlayerName player={player} />}
              value={score}
              isGold={player === winner}
            />
          ))
        ) : (
          <Figure name={name} value={ending[figure]} />
        )}
        {best && (
          <Figure
            name={isRecord ? words.newBest : words.best}
            value={best[figure]}
            isGold={isRecord}
          />
        )}
        {!best && !isShared && figure === 'score' && (
          <Figure name={words.moves} value={ending.moves} />
        )}
      </dl>
      {replay ? (
        <ReplayActions rules={link} replay={replay}>
          {picture}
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

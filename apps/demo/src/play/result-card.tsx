import type { GameOptions } from '@snake/core';
import type { ReactElement } from 'react';
import { isAboutMoves } from '../rules/options';
import type { Result } from '../storage/records';
import { useWords } from '../words/use-words';
import { ReplayActions } from './replay-actions';
import type { Ending } from './use-result';

interface ResultCardProps {
  ending: Ending;
  best?: Result;
  /** The link to the rules that were played. */
  link: string;
  options: GameOptions;
}

export function ResultCard({ ending, best, link, options }: ResultCardProps): ReactElement {
  const words = useWords();
  const { replay, isRecord } = ending;
  const figure = isAboutMoves(options) ? 'moves' : 'score';
  const second = best ? words.best : figure === 'score' && words.moves;
  return (
    <section className="card result" aria-label={words.result} data-record={isRecord || undefined}>
      <dl className="figures">
        <div>
          <dt>{words[figure]}</dt>
          <dd>{ending[figure]}</dd>
        </div>
        {second && (
          <div>
            <dt>{isRecord ? words.newBest : second}</dt>
            <dd>{best ? best[figure] : ending.moves}</dd>
          </div>
        )}
      </dl>
      {replay ? (
        <ReplayActions rules={link} replay={replay} />
      ) : (
        <p className="rule">{words.tooLongToReplay}</p>
      )}
    </section>
  );
}

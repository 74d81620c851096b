import type { ReactElement } from 'react';
import { hashOf, parseLink, type Place } from '../links/link';
import { DailyCard } from '../play/daily-card';
import { ReplayActions } from '../play/replay-actions';
import { isAboutMoves, usualOptions } from '../rules/options';
import { records, type Result } from '../storage/records';
import { describeSettings } from '../words/describe-settings';
import { usePanelWords } from '../words/use-panel-words';
import { useLanguage } from '../words/use-words';
import './records.css';

function RecordRow({ rules, result }: { rules: string; result: Result }): ReactElement {
  const words = usePanelWords();
  const date = new Date(result.day).toLocaleDateString(useLanguage(), {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });
  const { setup } = parseLink(rules) as Place;
  const { score, moves, replay } = result;
  const options = usualOptions(setup);
  const size = setup.level ? [`${options.cols}×${options.rows}`] : [];

  return (
    <li className="record">
      <p className="record-figure">
        <b>{isAboutMoves(options) ? moves : score}</b>{' '}
        <small>{isAboutMoves(options) ? words.movesUnit : words.points(score)}</small>
      </p>
      <div className="record-rules">
        <h3>
          <a href={hashOf(rules)}>{words.modes[setup.mode][0]}</a>
        </h3>
        <small>
          {[...size, ...describeSettings(setup, words), ...(setup.day ? [] : [date])].join(' · ')}
        </small>
      </div>
      {replay && <ReplayActions rules={rules} replay={replay} />}
    </li>
  );
}

export function RecordsPanel(): ReactElement {
  const words = usePanelWords();
  const newestFirst = Object.entries(records.useEntries()).reverse();
  return (
    <>
      <DailyCard />
      {newestFirst.length ? (
        <ul>
          {newestFirst.map(([rules, result]) => (
            <RecordRow key={rules} rules={rules} result={result!} />
          ))}
        </ul>
      ) : (
        <p className="rule">{words.noRecords}</p>
      )}
    </>
  );
}

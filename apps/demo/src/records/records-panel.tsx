import type { ReactElement } from 'react';
import type { GameRoute } from '../links/link';
import { DailyCard } from '../play/daily-card';
import { ReplayActions } from '../play/replay-actions';
import { records, removeRecord, upgradeRecord } from '../storage/records';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { GameRow } from './game-row';
import { UnfinishedGames } from './unfinished-games';
import { useRemovableEntries } from './use-removable-entries';
import './records.css';

export function RecordsPanel({ setup }: GameRoute): ReactElement {
  const words = useWords(PANEL_WORDS);
  const newestFirst = useRemovableEntries(
    Object.entries(records.useEntries()).reverse(),
    removeRecord,
  );
  return (
    <>
      <DailyCard from={setup} />
      <UnfinishedGames />
      <section>
        <h3>{words.bestGames}</h3>
        {newestFirst.length === 0 && <p className="rule">{words.noRecords}</p>}
        <ul>
          {newestFirst.map((entry) => {
            const { key: link, value: stored } = entry;
            const { day, replay, ...figures } = upgradeRecord(stored!);
            return (
              <GameRow
                key={link}
                className="record"
                link={link}
                figures={figures}
                day={day}
                entry={entry}
              >
                {replay && <ReplayActions rules={link} replay={replay} />}
              </GameRow>
            );
          })}
        </ul>
      </section>
    </>
  );
}

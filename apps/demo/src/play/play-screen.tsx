import type { Bot } from '@snake/core/bots';
import type { Replay } from '@snake/core/replay';
import { SnakePad, useSnakeSelector } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { formatLink, hashOf } from '../links/link';
import { useToday } from '../rules/daily';
import { MODES } from '../rules/modes';
import { countPeople, countSnakes, isPlayedBy, toOptions } from '../rules/options';
import type { Setup } from '../rules/setup';
import { usePad } from '../storage/preferences';
import { dailyDays, offerRecord, records } from '../storage/records';
import { useWords } from '../words/use-words';
import { Board } from './board';
import { DailyCard } from './daily-card';
import { Figures } from './figures';
import { KeyHints } from './key-hints';
import { ModeCard } from './mode-card';
import { ResultCard } from './result-card';
import { Table } from './table';
import { toResult, useResult } from './use-result';
import { useSavedGame } from './use-saved-game';

export interface PlayScreenProps {
  link: string;
  setup: Setup;
  ghost?: Replay;
  bots?: (Bot | null)[];
}

/** A game that people play, with its record. */
export function PlayScreen({ link, setup, ghost, bots }: PlayScreenProps): ReactElement {
  const words = useWords();
  const hasPad = usePad();
  const today = useToday();
  const isDaily = setup.mode === 'daily';
  const rules = useMemo(() => toOptions({ day: today, ...setup }), [setup, today]);
  const people = Math.min(countPeople(setup), countSnakes(ghost?.options ?? rules));
  const game = useSavedGame(link, { ...rules, ghost, bots, stepOnInput: setup.turns }, people);
  const options = useSnakeSelector(game, (state) => state.options);

  // A daily that runs past midnight still belongs to the day it began on.
  const day = isDaily ? (setup.day ?? (ghost ? today : `${options.seed}`)) : undefined;
  const played = useMemo(() => ({ ...setup, day }), [setup, day]);
  // A ghost from elsewhere brings rules of its own, for which no record is kept.
  const isOwn = useMemo(
    () => !ghost || (!MODES[played.mode].isWatched && isPlayedBy(played, ghost.options)),
    [played, ghost],
  );
  const rulesLink = useMemo(() => formatLink(played), [played]);
  const best = records.useEntries()[isOwn ? rulesLink : ''];

  const ending = useResult(game, people, (result) => {
    if (isOwn && day && (!setup.day || day === today)) dailyDays.set(day, true);
    return isOwn && offerRecord(rulesLink, result);
  });

  // Where nothing kills, giving up is how a game ends, so its score still counts.
  function keepScore(): void {
    if (isOwn) offerRecord(rulesLink, toResult(game.getState(), people, game.getReplay()));
  }

  const board = (
    <Board game={game} people={people} onGiveUp={keepScore}>
      <Figures game={game} options={options} best={best} ghost={ghost} />
    </Board>
  );

  return (
    <Table options={options} board={board}>
      <ModeCard setup={isOwn ? played : undefined} kicker={ghost && words.racing}>
        {ghost && (
          <a className="leave" href={hashOf(formatLink(setup))}>
            {words.leaveRace}
          </a>
        )}
      </ModeCard>
      {ending && <ResultCard ending={ending} best={best} link={rulesLink} options={options} />}
      {!ending && hasPad && <SnakePad game={game} labels={words.labels} />}
      {!ending && !hasPad && <KeyHints people={people} />}
      <DailyCard isPlaying={isDaily && !setup.day} />
    </Table>
  );
}

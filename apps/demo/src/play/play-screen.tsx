import { countSnakes } from '@snake/core';
import type { Bot } from '@snake/core/bots';
import { useSnakeSelector } from '@snake/react';
import { lazy, Suspense, useMemo, useState, type ReactElement } from 'react';
import { formatLink, withDay, type Place } from '../links/link';
import { GameLink } from '../navigation/game-link';
import type { Wanted } from '../navigation/navigation';
import { useToday } from '../rules/daily';
import { countPeople, toOptions } from '../rules/options';
import { findOpening } from '../session/opening';
import { useSession } from '../session/use-session';
import { isTouchScreen, preferences, usePad } from '../storage/preferences';
import { findRecordLink, useRecord } from '../storage/records';
import { useWords } from '../words/use-words';
import { Board } from './board';
import { DailyCard } from './daily-card';
import { Figures } from './figures';
import { KeyHints } from './key-hints';
import { ModeCard } from './mode-card';
import { Pads } from './pads';
import { ResultCard } from './result-card';
import { Table } from './table';
import { useTally } from './use-tally';

const SpeedrunCard = lazy(() => import('../speedrun/speedrun-card'));

export interface ScreenProps {
  place: Place;
  wanted: Wanted;
}

interface PlayScreenProps extends ScreenProps {
  bots?: (Bot | null)[];
}

/** A game that people play, with its record. */
export function PlayScreen({ place, wanted, bots }: PlayScreenProps): ReactElement {
  const { setup, race } = place;
  const words = useWords();
  const hasPad = usePad();
  const { speedrun } = preferences.useEntries();
  const today = useToday();
  // A ghost brings its own rules.
  const rules = useMemo(
    () => (race ? { ghost: race } : toOptions({ day: today, ...setup })),
    [race, setup, today],
  );
  const people = Math.min(countPeople(setup), race ? countSnakes(race.options) : Infinity);
  const [opening] = useState(() => findOpening(place, wanted));
  const settings = { ...rules, bots, stepOnInput: setup.turns };
  const { game, session, ending } = useSession(place, opening, settings, people);
  const options = useSnakeSelector(game, (state) => state.options);
  // A new race begins on the ghost's own board, which may have been dear to build.
  const [ready] = useState(() => (race && !opening.replay ? game.getState() : undefined));
  const ghost = useTally(race, ready);

  // A daily that runs past midnight is still the board of the day that it began on.
  const dated = useMemo(() => withDay(place, options.seed), [place, options.seed]);
  const [link, recordLink] = useMemo(
    () => [formatLink(dated.setup), findRecordLink(dated)] as const,
    [dated],
  );
  const best = useRecord(recordLink);
  const shown = recordLink ? dated.setup : undefined;

  const board = (
    <Board game={game} people={people} best={best?.score} onGiveUp={session.giveUp}>
      <Figures
        session={session}
        options={options}
        score={game.score}
        best={race ? undefined : best}
        ghost={ghost}
      />
    </Board>
  );

  function renderControls(): ReactElement {
    if (hasPad) return <Pads game={game} people={people} />;
    return isTouchScreen() ? (
      <p className="swipe-hint">{words.swipe}</p>
    ) : (
      <KeyHints people={people} />
    );
  }

  return (
    <Table options={options} board={board} steered={game} ending={ending}>
      <ModeCard setup={shown} kicker={race && words.racing}>
        {race && (
          <GameLink className="leave" to={formatLink(setup)}>
            {words.leaveRace}
          </GameLink>
        )}
      </ModeCard>
      {speedrun && people === 1 && (
        <Suspense>
          <SpeedrunCard game={game} record={best?.replay} onRestart={session.giveUp} />
        </Suspense>
      )}
      {ending ? (
        <ResultCard
          ending={ending}
          setup={shown}
          best={best}
          ghost={ghost}
          link={link}
          options={options}
        />
      ) : (
        renderControls()
      )}
      <DailyCard from={setup} isPlaying={!!recordLink && dated.setup.day === today} />
    </Table>
  );
}

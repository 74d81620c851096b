import { countSnakes } from '@snake/core';
import type { Bot } from '@snake/core/bots';
import { useSnakeSelector } from '@snake/react';
import { lazy, Suspense, useMemo, useState, type ReactElement } from 'react';
import { formatLink, withDailyDate, type GameRoute } from '../links/link';
import { GameLink } from '../navigation/game-link';
import type { GameToOpen } from '../navigation/navigation';
import { useToday } from '../rules/daily';
import { countHumans, toOptions } from '../rules/options';
import { findInitialGame } from '../recording/initial-game';
import { useRecordedGame } from '../recording/use-recorded-game';
import { isTouchScreen, preferences, useShowsPad } from '../storage/preferences';
import { findRecordLink, useRecord } from '../storage/records';
import { useWords } from '../words/use-words';
import { GameBoard } from './game-board';
import { DailyCard } from './daily-card';
import { ExtraStats } from './extra-stats';
import { KeyHints } from './key-hints';
import { ModeCard } from './mode-card';
import { DirectionPads } from './direction-pads';
import { ResultCard } from './result-card';
import { GameLayout } from './game-layout';
import { useReplayStats } from './use-replay-stats';

const SpeedrunCard = lazy(() => import('../speedrun/speedrun-card'));

export interface ScreenProps {
  route: GameRoute;
  gameToOpen: GameToOpen;
}

interface PlayScreenProps extends ScreenProps {
  bots?: (Bot | null)[];
}

/** The screen for a game with human players. */
export function PlayScreen({ route, gameToOpen, bots }: PlayScreenProps): ReactElement {
  const { setup, race } = route;
  const words = useWords();
  const hasPad = useShowsPad();
  const { speedrun } = preferences.useEntries();
  const today = useToday();
  // A race uses the rules in the ghost's replay.
  const rules = useMemo(
    () => (race ? { ghost: race } : toOptions({ day: today, ...setup })),
    [race, setup, today],
  );
  const people = Math.min(countHumans(setup), race ? countSnakes(race.options) : Infinity);
  const [initial] = useState(() => findInitialGame(route, gameToOpen));
  const settings = { ...rules, bots, stepOnInput: setup.turns };
  const { game, recorder, finished } = useRecordedGame(route, initial, settings, people);
  const options = useSnakeSelector(game, (state) => state.options);
  // A new race starts on the same board as the ghost. Reuse it, since it can be expensive to build.
  const [ready] = useState(() => (race && !initial.replay ? game.getState() : undefined));
  const ghost = useReplayStats(race, people, ready);

  // A daily that runs past midnight keeps the date on which it started.
  const dated = useMemo(() => withDailyDate(route, options.seed), [route, options.seed]);
  const [link, recordLink] = useMemo(
    () => [formatLink(dated.setup), findRecordLink(dated)] as const,
    [dated],
  );
  const best = useRecord(recordLink);
  const shown = recordLink ? dated.setup : undefined;

  const board = (
    <GameBoard
      game={game}
      people={people}
      best={best?.score ?? (recordLink ? 0 : undefined)}
      onGiveUp={recorder.giveUp}
    >
      <ExtraStats
        recorder={recorder}
        options={options}
        score={game.score}
        best={race ? undefined : best}
        ghost={ghost}
      />
    </GameBoard>
  );

  function renderControls(): ReactElement {
    if (hasPad) return <DirectionPads game={game} people={people} />;
    return isTouchScreen() ? (
      <p className="swipe-hint">{words.swipe}</p>
    ) : (
      <KeyHints people={people} />
    );
  }

  return (
    <GameLayout options={options} board={board} steeredGame={game} finished={finished}>
      <ModeCard setup={shown} twists={options.twists} overline={race && words.racing}>
        {race && (
          <GameLink className="leave" to={formatLink(setup)}>
            {words.leaveRace}
          </GameLink>
        )}
      </ModeCard>
      {speedrun && people === 1 && (
        <Suspense>
          <SpeedrunCard game={game} recordLink={recordLink} onRestart={recorder.giveUp} />
        </Suspense>
      )}
      {finished ? (
        <ResultCard
          finished={finished}
          setup={shown}
          best={best}
          ghost={ghost}
          link={link}
          options={options}
        />
      ) : (
        renderControls()
      )}
      <DailyCard from={setup} playingDay={recordLink && dated.setup.day} />
    </GameLayout>
  );
}

import {
  createAutopilot,
  createPathfinder,
  createRandomWalker,
  createRival,
  type Bot,
} from '@snake/core/bots';
import { useSnakeSelector } from '@snake/react';
import { useEffect, useState, type ReactElement } from 'react';
import { focusGame } from '../controls/focus-game';
import { formatLink } from '../links/link';
import { needsEngine, toOptions } from '../rules/options';
import type { Setup } from '../rules/setup';
import { findOpening } from '../session/opening';
import { useSession } from '../session/use-session';
import { usePad } from '../storage/preferences';
import { useWords } from '../words/use-words';
import { Board } from './board';
import { Figures } from './figures';
import { ModeCard } from './mode-card';
import { Pads } from './pads';
import type { ScreenProps } from './play-screen';
import { Progress } from './progress';
import { ResultCard } from './result-card';
import { Table } from './table';

const TIME_SCALES = [0.5, 1, 2, 4, 8, 15, 30, 60, 125, 250];

/** Between the bot and the person, the snake is `waiting` for the person's first turn. */
type Driver = 'bot' | 'waiting' | 'person';

function createBot(setup: Setup): Bot {
  // The autopilot keeps to a fixed round, and would never push a crate to its target.
  if (setup.mode === 'autopilot')
    return needsEngine(setup) ? createRival('hard') : createAutopilot();
  return setup.bot === 'walker' ? createRandomWalker() : createPathfinder();
}

/** A bot at play, at any speed. A person can take over and hand back. */
export default function WatchScreen({ place, wanted }: ScreenProps): ReactElement {
  const { setup } = place;
  const words = useWords();
  const hasPad = usePad();
  const [bot] = useState(() => createBot(setup));
  const [opening] = useState(() => findOpening(place, wanted));
  const [driver, setDriver] = useState<Driver>(opening.isTakenOver ? 'waiting' : 'bot');
  const [notch, setNotch] = useState(TIME_SCALES.indexOf(2));
  const isBot = driver === 'bot';
  const timeScale = TIME_SCALES[notch]!;

  const { game, session, ending } = useSession(
    place,
    opening,
    {
      ...toOptions(setup),
      autoStart: true,
      bots: [isBot ? bot : null],
      timeScale: isBot ? timeScale : 1,
      stepOnInput: driver === 'waiting' || setup.turns,
    },
    1,
  );
  const { subscribe, getState } = game;
  const options = useSnakeSelector(game, (state) => state.options);

  useEffect(() => {
    if (driver !== 'waiting') return;
    const { tick } = getState();
    return subscribe((state) => state.tick !== tick && setDriver('person'));
  }, [driver, subscribe, getState]);

  function swapDriver(): void {
    setDriver(isBot ? 'waiting' : 'bot');
    game.dispatch({ type: game.status === 'ready' ? 'start' : 'resume' });
    session.setTakenOver(isBot);
    focusGame();
  }

  const board = (
    <Board game={game} people={isBot ? 0 : 1} onGiveUp={session.giveUp}>
      <Figures session={session} options={options} score={game.score} />
    </Board>
  );

  return (
    <Table options={options} board={board} steered={isBot ? undefined : game} ending={ending}>
      <ModeCard setup={setup} />
      <section className="card watch" aria-label={words.watchControls} data-driver={driver}>
        {setup.mode === 'autopilot' && <Progress game={game} />}
        <label className="meter pace">
          <span>{words.speed}</span>
          <b aria-hidden>{isBot ? timeScale : 1}×</b>
          <input
            type="range"
            max={TIME_SCALES.length - 1}
            value={notch}
            aria-valuetext={`${timeScale}×`}
            disabled={!isBot}
            onChange={(event) => setNotch(event.target.valueAsNumber)}
            onClick={focusGame}
          />
        </label>
        {!ending && (
          <button className="button primary" onClick={swapDriver}>
            {isBot ? words.takeOver : words.handBack}
          </button>
        )}
        <p role="status" className="rule">
          {driver === 'waiting' && words.yourTurn}
        </p>
      </section>
      {ending && (
        <ResultCard ending={ending} setup={setup} link={formatLink(setup)} options={options} />
      )}
      {!ending && !isBot && hasPad && <Pads game={game} people={1} />}
    </Table>
  );
}

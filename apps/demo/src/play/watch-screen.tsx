import { createAutopilot, createPathfinder, createRandomWalker, type Bot } from '@snake/core/bots';
import { SnakePad, useSnakeSelector } from '@snake/react';
import { useEffect, useState, type ReactElement } from 'react';
import { toOptions } from '../rules/options';
import type { Setup } from '../rules/setup';
import { usePad } from '../storage/preferences';
import { useWords } from '../words/use-words';
import { Board } from './board';
import { Figures } from './figures';
import { ModeCard } from './mode-card';
import { Progress } from './progress';
import { ResultCard } from './result-card';
import { Table } from './table';
import { useResult } from './use-result';
import { useSavedGame } from './use-saved-game';

const TIME_SCALES = [0.5, 1, 2, 4, 8, 15, 30, 60, 125, 250];

/** Between the bot and the person, the snake is `waiting` for the person's first turn. */
type Driver = 'bot' | 'waiting' | 'person';

function createBot({ mode, bot }: Setup): Bot {
  if (mode === 'autopilot') return createAutopilot();
  return bot === 'walker' ? createRandomWalker() : createPathfinder();
}

/** A bot at play, at any speed. A person can take over and hand back. */
export default function WatchScreen({ link, setup }: { link: string; setup: Setup }): ReactElement {
  const words = useWords();
  const hasPad = usePad();
  const [bot] = useState(() => createBot(setup));
  const [driver, setDriver] = useState<Driver>('bot');
  const [notch, setNotch] = useState(TIME_SCALES.indexOf(2));
  const isBot = driver === 'bot';
  const timeScale = TIME_SCALES[notch]!;

  const game = useSavedGame(
    link,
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
  const ending = useResult(game, 1);

  useEffect(() => {
    if (driver !== 'waiting') return;
    const { tick } = getState();
    return subscribe((state) => state.tick !== tick && setDriver('person'));
  }, [driver, subscribe, getState]);

  function swapDriver(): void {
    setDriver(isBot ? 'waiting' : 'bot');
    game.dispatch({ type: game.status === 'ready' ? 'start' : 'resume' });
  }

  const board = (
    <Board game={game} people={isBot ? 0 : 1}>
      <Figures game={game} options={options} />
    </Board>
  );

  return (
    <Table options={options} board={board}>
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
      {ending && <ResultCard ending={ending} link={link} options={options} />}
      {!ending && !isBot && hasPad && <SnakePad game={game} labels={words.labels} />}
    </Table>
  );
}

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
import { needsFullEngine, toOptions } from '../rules/options';
import type { Setup } from '../rules/setup';
import { findInitialGame } from '../recording/initial-game';
import { useRecordedGame } from '../recording/use-recorded-game';
import { useShowsPad } from '../storage/preferences';
import { useWords } from '../words/use-words';
import { GameBoard } from './game-board';
import { ExtraStats } from './extra-stats';
import { ModeCard } from './mode-card';
import { DirectionPads } from './direction-pads';
import type { ScreenProps } from './play-screen';
import { BoardFillMeter } from './board-fill-meter';
import { ResultCard } from './result-card';
import { GameLayout } from './game-layout';

const TIME_SCALES = [0.5, 1, 2, 4, 8, 15, 30, 60, 125, 250];

/** After taking over from the bot, the game is `waiting` until the player first steers. */
type Controller = 'bot' | 'waiting' | 'person';

function createBot(setup: Setup): Bot {
  // The autopilot follows a fixed cycle, so it can't handle twists such as crates.
  if (setup.mode === 'autopilot')
    return needsFullEngine(setup) ? createRival('hard') : createAutopilot();
  return setup.bot === 'walker' ? createRandomWalker() : createPathfinder();
}

/** Shows a bot playing, at an adjustable speed. The player can take over and hand back. */
export default function BotScreen({ route, gameToOpen }: ScreenProps): ReactElement {
  const { setup } = route;
  const words = useWords();
  const hasPad = useShowsPad();
  const [bot] = useState(() => createBot(setup));
  const [initial] = useState(() => findInitialGame(route, gameToOpen));
  const [controller, setController] = useState<Controller>(initial.isTakenOver ? 'waiting' : 'bot');
  const [speedIndex, setNotch] = useState(TIME_SCALES.indexOf(2));
  const isBot = controller === 'bot';
  const timeScale = TIME_SCALES[speedIndex]!;

  const { game, recorder, finished } = useRecordedGame(
    route,
    initial,
    {
      ...toOptions(setup),
      autoStart: true,
      bots: [isBot ? bot : null],
      timeScale: isBot ? timeScale : 1,
      stepOnInput: controller === 'waiting' || setup.turns,
    },
    1,
  );
  const { subscribe, getState } = game;
  const options = useSnakeSelector(game, (state) => state.options);

  useEffect(() => {
    if (controller !== 'waiting') return;
    const { tick } = getState();
    return subscribe((state) => state.tick !== tick && setController('person'));
  }, [controller, subscribe, getState]);

  function swapController(): void {
    setController(isBot ? 'waiting' : 'bot');
    game.dispatch({ type: game.status === 'ready' ? 'start' : 'resume' });
    recorder.setTakenOver(isBot);
    focusGame();
  }

  const board = (
    <GameBoard game={game} people={isBot ? 0 : 1} onGiveUp={recorder.giveUp}>
      <ExtraStats recorder={recorder} options={options} score={game.score} />
    </GameBoard>
  );

  return (
    <GameLayout
      options={options}
      board={board}
      steeredGame={isBot ? undefined : game}
      finished={finished}
    >
      <ModeCard setup={setup} twists={options.twists} />
      <section className="card watch" aria-label={words.watchControls} data-driver={controller}>
        {setup.mode === 'autopilot' && <BoardFillMeter game={game} />}
        <label className="meter pace">
          <span>{words.speed}</span>
          <b aria-hidden>{isBot ? timeScale : 1}×</b>
          <input
            type="range"
            max={TIME_SCALES.length - 1}
            value={speedIndex}
            aria-valuetext={`${timeScale}×`}
            disabled={!isBot}
            onChange={(event) => setNotch(event.target.valueAsNumber)}
            onClick={focusGame}
          />
        </label>
        {!finished && (
          <button className="button primary" onClick={swapController}>
            {isBot ? words.takeOver : words.handBack}
          </button>
        )}
        <p role="status" className="rule">
          {controller === 'waiting' && words.yourTurn}
        </p>
      </section>
      {finished && (
        <ResultCard finished={finished} setup={setup} link={formatLink(setup)} options={options} />
      )}
      {!finished && !isBot && hasPad && <DirectionPads game={game} people={1} />}
    </GameLayout>
  );
}

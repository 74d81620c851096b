// A program written against the first release. It must compile and run as it is, so never edit it.
import {
  createGame,
  selectHead,
  type Cause,
  type Cell,
  type Food,
  type TwistName,
} from '@snake/core';
import { createRival } from '@snake/core/bots';
import { createReplay, type Replay } from '@snake/core/replay';
import {
  koreanLabels,
  SnakeBoard,
  SnakeField,
  SnakePad,
  SnakeReplay,
  SnakeScoreBar,
  SnakeScreen,
  SnakeView,
  themeNames,
  useSnakeGame,
  useSnakeSelector,
  type GameResult,
  type KeyBindings,
  type Labels,
  type Motion,
  type SnakeBoardProps,
  type SnakeGame,
  type SnakeGameOptions,
  type SnakePadProps,
  type SnakeReplayProps,
  type SnakeViewProps,
  type Stat,
  type Theme,
  type ThemeName,
} from '@snake/react';
import {
  createElement,
  createRef,
  type ComponentProps,
  type ComponentType,
  type ReactElement,
} from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

const themes: Record<ThemeName, number> = {
  garden: 1,
  night: 2,
  lcd: 3,
  contrast: 4,
  ascii: 5,
  dots: 6,
  blocks: 7,
  symbols: 8,
};
const stats: Record<Stat, number> = { score: 1, length: 2, eaten: 3, best: 4 };
const motions: Record<Motion, number> = { smooth: 1, step: 2 };
const endings: Record<GameResult['status'], number> = { over: 1, won: 2 };
const commands: Required<KeyBindings> = {
  up: 'KeyK',
  right: 'KeyL',
  down: ['KeyJ'],
  left: 'KeyH',
  pause: 'Escape',
  start: 'KeyG',
};

const labels: Labels = {
  board: 'Schlange',
  score: 'Punkte',
  length: 'Länge',
  eaten: 'Gefressen',
  best: 'Rekord',
  player: 'Spieler {number}',
  start: 'Los',
  pause: 'Pause',
  resume: 'Weiter',
  restart: 'Nochmal',
  mute: 'Stumm',
  pad: 'Steuerkreuz',
  ready: 'Bereit',
  playing: 'Läuft',
  paused: 'Angehalten',
  over: 'Vorbei',
  won: 'Gewonnen',
  winner: '{player} gewinnt',
  draw: 'Remis',
  out: '{player} ist raus',
  wallDeath: 'Wand',
  selfDeath: 'Selbst',
  snakeDeath: 'Andere',
  orderDeath: 'Reihenfolge',
  poisonDeath: 'Gift',
  portalTwist: 'Tore',
  bricksTwist: 'Ziegel',
  twinTwist: 'Zwilling',
  poisonTwist: 'Giftig',
  bonusTwist: 'Zugabe',
  driftTwist: 'Treiben',
  peacefulTwist: 'Friedlich',
  up: 'Hoch',
  right: 'Rechts',
  down: 'Runter',
  left: 'Links',
  steps: '{count} {direction}',
  apple: 'Apfel',
  portal: 'Tor',
  poison: 'Gift',
  bonus: 'Zugabe',
  wall: 'Wand',
  snake: 'Schlange',
  free: 'Frei',
  replay: 'Wiederholung',
  position: 'Stelle',
  stepBack: 'Zurück',
  stepForward: 'Vor',
  speed: 'Tempo',
  loading: 'Lädt',
};
const spoken: string[] = [koreanLabels.board, labels.portalTwist, labels.loading];

const theme: Theme = {
  base: 'night',
  shape: 'square',
  motion: 'step',
  colors: {
    background: '#000',
    checker: '#111',
    frame: '#222',
    wall: '#333',
    food: '#f00',
    poison: '#a0f',
    bonus: '#ff0',
    portal: '#0ff',
    panel: '#010203',
    text: '#fff',
    player1: '#0f0',
    player8: '#00f',
  },
  glyphs: { head: '@', body: 'o', wall: '#', food: '$', poison: 'x', bonus: '*', portal: '0' },
};

const replay: Replay = createReplay({}, [{ type: 'start' }, { type: 'tick' }]);
const heard: [Food['kind'][], (Cause | null)[], (Replay | null)[], number[]] = [[], [], [], []];

interface OwnOptions extends SnakeGameOptions {
  nickname?: string;
}
const options: OwnOptions = {
  snakes: 2,
  twists: ['twin'],
  autoStart: false,
  timeScale: 2,
  stepOnInput: false,
  bots: [null, createRival()],
  storageKey: 'best',
  savedGame: null,
  ghost: null,
  onEat: ({ food }) => heard[0].push(food.kind),
  onStatusChange: (status) => heard[3].push(status.length),
  onGameOver: ({ status, score, length, cause, winner, replay }) => {
    heard[1].push(cause);
    heard[2].push(replay);
    heard[3].push(endings[status], score, length, winner ?? -1);
  },
};
const chosen: readonly TwistName[] = options.twists ?? [];

function Controls({ game }: { game: SnakeGame }): ReactElement {
  const head: Cell = useSnakeSelector(game, selectHead);
  const twist: TwistName = useSnakeSelector(game, (state) => state.options.twists[0]);
  const { start, pause, resume, restart, turn, dispatch, getState, subscribe, getReplay } = game;
  function tryAll(): void {
    turn('up', 0);
    dispatch({ type: 'tick' });
    subscribe((state) => heard[3].push(state.tick, getState().tick))();
    heard[2].push(getReplay());
  }
  return (
    <p>
      {[start, pause, resume, restart, tryAll].map((handler, i) => (
        <button key={i} onClick={handler} />
      ))}
      {[game.status, game.score, game.length, game.eaten, game.best, head.x, twist].join(' ')}
    </p>
  );
}

function WithParts(): ReactElement {
  const game = useSnakeGame(options);
  const pad: SnakePadProps = { game, player: 0, labels };
  return (
    <>
      <SnakeBoard
        game={game}
        ref={createRef<HTMLDivElement>()}
        theme={theme}
        motion="step"
        cellSize={10}
        keyboard="window"
        keys={[commands, null]}
        sound
        stats={['score', 'best']}
        labels={labels}
        className="mine"
      >
        <SnakeScoreBar />
        <SnakeField>
          <SnakeScreen />
        </SnakeField>
      </SnakeBoard>
      <SnakePad {...pad} />
      <Controls game={game} />
    </>
  );
}

const board: SnakeBoardProps = { preset: 'arcade', twists: chosen, theme: 'lcd' };
const inferred: ComponentProps<typeof SnakeBoard> = board;
const Board: ComponentType<SnakeBoardProps> = SnakeBoard;
const view: SnakeViewProps = { state: createGame(), theme };
const player: SnakeReplayProps = { replay, autoPlay: true, labels: koreanLabels };
const boardStats: readonly Stat[] | undefined = ['length'];

const markup = renderToStaticMarkup(
  <>
    <WithParts />
    <Board {...board} stats={boardStats} />
    {createElement(SnakeBoard, inferred)}
    <SnakeView {...view} />
    <SnakeReplay {...player} />
  </>,
);

const marks = [
  ...['board', 'field', 'screen', 'score-bar', 'pad', 'view', 'replay'].map(
    (part) => `data-snake-${part}=""`,
  ),
  'data-status="ready"',
  'data-stat="best"',
  'data-player="1"',
  'var(--snake-panel,#010203)',
  'var(--snake-text,',
  'var(--snake-frame,',
  'var(--snake-font,',
  'aria-label="Schlange"',
  'Rekord',
  'ready 0 3 0 0 4 twin',
];

export const react = {
  tables: [
    themeNames.map((name) => themes[name]),
    stats.best,
    motions[theme.motion ?? 'smooth'],
    spoken,
  ],
  missingMarks: marks.filter((mark) => !markup.includes(mark)),
};

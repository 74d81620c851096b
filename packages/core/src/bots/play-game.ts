import { checkEngine } from '../checks/check-engine-and-state';
import type { Engine, EngineOptions } from '../engine/create-engine';
import { defaultEngine } from '../engine/default-engine';
import { checkObject, integer, throwInvalid } from '../errors/checks';
import { MAX_TICKS } from '../replay/limits';
import { recordReplay } from '../replay/record';
import type { Replay, ReplayTurn } from '../replay/replay';
import type { GameState } from '../state/game-state';
import type { TwistNameOf } from '../twist-api/twist';
import type { Bot } from './bot';

/** The argument of `playGame`. `T` is the engine's twists. */
export interface PlayGameSettings<T = never> {
  options: EngineOptions<NoInfer<T>>;
  /** A bot for each snake, in order. A snake without one goes straight on. */
  bots: readonly (Bot | null | undefined)[];
  /** Needed if the game has added twists. The bots are given it too. */
  engine?: Engine<T>;
  /** Stops a game that hasn't ended after this many ticks. @default replayLimits.maxTicks */
  maxTicks?: number;
  /** Called before each tick. Return `true` to stop the game there. */
  until?(state: GameState<NoInfer<T>>): boolean;
}

/** The result of `playGame`. */
export interface PlayedGame<T = never> {
  /** The last state. Its status is still `playing` if `maxTicks` or `until` stopped the game. */
  state: GameState<T>;
  /** Reading this throws a `SnakeError` if the game is past `replayLimits`. */
  readonly replay: Replay<TwistNameOf<T>>;
}

function checkSettings(settings: PlayGameSettings<unknown>): void {
  checkObject(settings, 'the argument of playGame');
  const { options, bots, engine = defaultEngine, maxTicks = 0, until } = settings;
  checkObject(options, 'options');
  if (!Array.isArray(bots)) throwInvalid('bots', 'a list', bots);
  bots.forEach((bot, player) => {
    if (bot && typeof bot !== 'function') throwInvalid(`bots[${player}]`, 'a function', bot);
  });
  checkEngine(engine, 'engine');
  if (maxTicks !== Infinity) integer(0, Number.MAX_SAFE_INTEGER)(maxTicks, 'maxTicks');
  if (until && typeof until !== 'function') throwInvalid('until', 'a function', until);
}

/**
 * Lets bots play a game without a board or a clock, and records it.
 *
 * @example
 * const { state, replay } = playGame({ options: { seed: 7 }, bots: [createAutopilot()] });
 */
export function playGame<T = never>(settings: PlayGameSettings<T>): PlayedGame<T> {
  checkSettings(settings);
  const { options, bots, engine = defaultEngine as Engine<T>, maxTicks = MAX_TICKS } = settings;
  const turns: ReplayTurn[] = [];
  let state = engine.reduce(engine.createGame(options), { type: 'start' });

  while (state.status === 'playing' && state.tick < maxTicks && !settings.until?.(state)) {
    // Every bot sees the same state, so none can react to another's turn.
    const seen = state;
    for (const { player, death } of seen.snakes) {
      const bot = bots[player];
      if (!bot || death) continue;
      const direction = bot(seen, player, engine);
      const turned = engine.reduce(state, { type: 'turn', direction, player });
      if (turned !== state) turns.push([state.tick, direction, player]);
      state = turned;
    }
    state = engine.reduce(state, { type: 'tick' });
  }

  let replay: Replay<TwistNameOf<T>> | undefined;
  return {
    state,
    // A getter, so that a game too long for a replay still returns its state.
    get replay() {
      return (replay ??= recordReplay(state, turns));
    },
  };
}

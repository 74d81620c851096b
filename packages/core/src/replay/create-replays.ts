import { checkEngine } from '../checks/check-engine-and-state';
import type { Engine } from '../engine/create-engine';
import type { Action } from '../engine/reduce';
import type { GameOptions } from '../options/options';
import type { GameState } from '../state/game-state';
import type { TwistNameOf } from '../twist-api/twist';
import { play } from './play';
import { recordActions } from './record';
import type { Replay } from './replay';
import { decode, encode } from './text/codec';

/** The functions of `@snake/core/replay` of the same names, for one engine. They need no `this`. */
export interface Replays<out T = unknown> {
  createReplay(
    options: GameOptions<TwistNameOf<T>>,
    actions: Iterable<Action>,
  ): Replay<TwistNameOf<T>>;
  playReplay(replay: Replay<string>, tick?: number): GameState<T>;
  encodeReplay(replay: Replay<string>): string;
  decodeReplay(text: string): Replay<TwistNameOf<T>>;
}

/**
 * Replays for games with an engine's twists. One that needs a twist that the engine lacks, or has in
 * another version, is refused by that twist's name.
 *
 * @example
 * const { decodeReplay, playReplay } = createReplays(engine);
 */
export function createReplays<T>(engine: Engine<T>): Replays<T> {
  checkEngine(engine, 'engine');
  const replays: Replays = {
    createReplay: (options, actions) => recordActions(engine, options, actions),
    playReplay: (replay, tick) => play(engine, replay, tick),
    encodeReplay: (replay) => encode(engine, replay),
    decodeReplay: (text) => decode(engine, text),
  };
  return replays as Replays<T>;
}

import { checkEngine } from '../checks/check-engine-and-state';
import type { Engine, EngineOptions } from '../engine/create-engine';
import type { Action } from '../engine/reduce';
import type { GameState } from '../state/game-state';
import type { TwistNameOf } from '../twist-api/twist';
import { playWithEngine } from './play';
import { recordActions } from './record';
import type { Replay } from './replay';
import { decode, encode } from './text/codec';
import { verifyWithEngine, type VerifyResult, type VerifySettings } from './verify';
import type { WorkLimit } from './work-limit';

/** The functions of `@snake/core/replay` of the same names, for one engine. They need no `this`. */
export interface Replays<out T = unknown> {
  createReplay(options: EngineOptions<T>, actions: Iterable<Action>): Replay<TwistNameOf<T>>;
  playReplay(replay: Replay<string>, tick?: number, limit?: WorkLimit): GameState<T>;
  encodeReplay(replay: Replay<string>): string;
  decodeReplay(text: string): Replay<TwistNameOf<T>>;
  verifyReplay(text: unknown, settings: VerifySettings<EngineOptions<T>>): VerifyResult<T>;
}

/**
 * The replay functions for games with an engine's twists. If a replay needs a twist or a version of
 * one that the engine lacks, the error names that twist.
 *
 * @example
 * const { decodeReplay, playReplay } = createReplays(engine);
 */
export function createReplays<T>(engine: Engine<T>): Replays<T> {
  checkEngine(engine, 'engine');
  const replays: Replays = {
    createReplay: (options, actions) => recordActions(engine, options, actions),
    playReplay: (replay, tick, limit) => playWithEngine(engine, replay, tick, limit),
    encodeReplay: (replay) => encode(engine, replay),
    decodeReplay: (text) => decode(engine, text),
    verifyReplay: (text, settings) => verifyWithEngine(engine, text, settings),
  };
  return replays as Replays<T>;
}

import type { Engine } from '../engine/create-engine';
import { throwInvalid, type Check } from '../errors/checks';
import type { GameState } from '../state/game-state';

export const checkEngine: Check<Engine> = (value, name, code) =>
  Array.isArray((value as Engine | undefined)?.twists)
    ? (value as Engine)
    : throwInvalid(name, 'an engine from createEngine', value, code);

export const checkState: Check<GameState> = (value, name, code) =>
  (value as GameState | undefined)?.options?.cols
    ? (value as GameState)
    : throwInvalid(name, 'a state from createGame or reduce', value, code);

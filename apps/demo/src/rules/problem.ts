import { SnakeError } from '@snake/core';
import type { IncompatiblePair } from '../twists/names';
import type { RoundNumber, Size } from './setup';

/** The error messages that each language provides. */
export interface ProblemMessages {
  unknownSetting(name: string): string;
  repeated(name: string): string;
  badValue(name: string, value: string, accepts: string): string;
  notInMode(name: string, mode: string): string;
  replayAndRace: string;
  newerLink: string;
  cutShort: string;
  noLevel: string;
  sizeRange(min: number, max: number): string;
  foodRange(max: number): string;
  roundRange(name: RoundNumber, min: number, max: number): string;
  refusedPairs: Record<IncompatiblePair, string>;
  mazeSize(size: string, better: string): string;
  noRoom: string;
  wrapInMaze: string;
  /** Describes an error that the library threw. */
  refused(error: SnakeError): string;
}

/** Why a link or a setup can't be played. */
export interface Problem {
  explain: (words: ProblemMessages) => string;
  /** A board size that would fix the problem. */
  betterSize?: Size;
}

/** Converts a `SnakeError` to a problem. Any other error is rethrown. */
export function toProblem(error: unknown): Problem {
  if (!(error instanceof SnakeError)) throw error;
  return { explain: (words) => words.refused(error) };
}

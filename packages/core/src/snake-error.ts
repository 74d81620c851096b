/** What kind of input was refused. Messages are for people and may be reworded; codes stay. */
export type SnakeErrorCode =
  | 'invalid-option'
  | 'invalid-action'
  | 'invalid-player'
  | 'invalid-prop'
  | 'invalid-level'
  | 'invalid-replay'
  | 'truncated-replay'
  | 'newer-replay'
  | 'too-large';

/**
 * The one error that bad input causes, in every part of the library.
 *
 * @example
 * try {
 *   createGame({ cols: 0 });
 * } catch (error) {
 *   if (error instanceof SnakeError) console.log(error.code); // 'invalid-option'
 * }
 */
export class SnakeError extends Error {
  override name = 'SnakeError';
  declare readonly code: SnakeErrorCode;
  /** Where a level's text is at fault, counted from 1. */
  declare readonly position?: { line: number; column: number };

  constructor(code: SnakeErrorCode, message: string, position?: SnakeError['position']) {
    super(message);
    Object.assign(this, { code, position });
  }
}

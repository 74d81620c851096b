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
  readonly code: SnakeErrorCode;
  /** Where a level's text is at fault, counted from 1. */
  readonly position?: { line: number; column: number };
  /** What exactly was wrong, such as `'out-of-range'`. Reasons stay, and more may be added. */
  readonly reason: string;
  /** The names and numbers in the message, for saying it in other words. */
  readonly values: Readonly<Record<string, unknown>>;

  constructor(
    code: SnakeErrorCode,
    message: string,
    position?: SnakeError['position'],
    { reason = code, values = {} }: Partial<Pick<SnakeError, 'reason' | 'values'>> = {},
  ) {
    super(message);
    this.code = code;
    this.position = position;
    this.reason = reason;
    this.values = values;
  }
}

export function throwError(
  code: SnakeErrorCode,
  reason: string,
  message: string,
  values?: SnakeError['values'],
): never {
  throw new SnakeError(code, message, undefined, { reason, values });
}

/** What kind of input was wrong. Messages may be reworded. Codes stay, and more may be added. */
export type SnakeErrorCode =
  | 'invalid-option'
  | 'invalid-action'
  | 'invalid-player'
  | 'invalid-prop'
  | 'invalid-level'
  | 'invalid-twist'
  | 'invalid-replay'
  | 'truncated-replay'
  | 'newer-replay'
  | 'too-large';

/**
 * The error that every part of the library throws for bad input.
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
  /** Where the mistake is in a level's text, counted from 1. */
  readonly position?: { line: number; column: number };
  /** What exactly was wrong, such as `'out-of-range'`. Reasons stay, and more may be added. */
  readonly reason: string;
  /** The names and numbers in the message, for writing your own message. */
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

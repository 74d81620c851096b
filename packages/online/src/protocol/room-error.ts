/** What went wrong. A later release may add codes. */
export type RoomErrorCode =
  | 'server-down'
  | 'server-full'
  | 'origin-refused'
  | 'other-protocol'
  | 'other-twists'
  | 'no-such-room'
  | 'room-full'
  | 'room-ended'
  | 'room-idle'
  | 'removed'
  | 'other-tab'
  | 'bad-name'
  | 'bad-rules'
  | 'too-dear'
  | 'too-few-players'
  | 'not-maker'
  | 'bad-message'
  | 'too-large'
  | 'too-fast'
  | (string & {});

/** Why a request was refused, or why the connection was closed. */
export interface RoomError {
  code: RoomErrorCode;
  /** The cause and what to do about it, in English. */
  message: string;
  /** The details that the message names, for writing it in another language. */
  values?: Record<string, string | number>;
}

/** A `RoomError` that can be thrown. */
export class RoomException extends Error {
  constructor(
    readonly reason: RoomErrorCode,
    message: string,
    readonly values?: RoomError['values'],
  ) {
    super(message);
  }

  toJSON(): RoomError {
    const { reason: code, message, values } = this;
    return { code, message, ...(values && { values }) };
  }
}

/** What went wrong. Codes stay, and more may be added. */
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
  | 'bad-name'
  | 'bad-rules'
  | 'too-dear'
  | 'not-maker'
  | 'bad-message'
  | 'too-large'
  | 'too-fast'
  | (string & {});

/** Why something was refused or has ended. */
export interface RoomError {
  code: RoomErrorCode;
  /** In English: the cause, and a way on. */
  message: string;
}

/** A `RoomError` on its way up the stack. */
export class RoomException extends Error {
  constructor(
    readonly reason: RoomErrorCode,
    message: string,
  ) {
    super(message);
  }

  toJSON(): RoomError {
    return { code: this.reason, message: this.message };
  }
}

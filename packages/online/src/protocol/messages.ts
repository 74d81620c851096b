import type { Direction, GameOptions } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { Replay, ReplayTurn } from '@snake/core/replay';
import type { RoomError } from './room-error';

/** Raise it with any change to these messages that an older client or server would misread. */
export const PROTOCOL_VERSION = 1;

/** What a room plays. Rules travel as JSON, so that their size is known before they are read. */
export interface RoomSettings {
  rules: string;
  rivals: RivalLevel | null;
}

/** What a client says as it asks for a seat. */
export interface ClientInfo {
  protocol: number;
  name: string;
  /** The version of each twist that its engine knows. */
  twists: Record<string, number>;
}

/** A client's messages, by type. */
export interface ClientMessages {
  turn: readonly [tick: number, direction: Direction];
  ping: readonly [sentAt: number, roundTripMs: number];
  ready: boolean;
  name: string;
  rules: RoomSettings['rules'];
  rivals: RoomSettings['rivals'];
  /** Asks for the whole game again. */
  sync: null;
}

export interface Member {
  id: number;
  name: string;
  wins: number;
  /** Whether they play in the next game. */
  isSeated: boolean;
  isReady: boolean;
  isAway: boolean;
}

export interface Roster {
  people: Member[];
  maker: number | null;
  rivals: RivalLevel | null;
  /** The wins of each rival that would play in the next game. */
  rivalWins: number[];
}

/** Who steers one snake: a person, or with `null` a rival. */
export type Participant = Pick<Member, 'id' | 'name'> | null;

/** The bot that steers each snake now, if one does. */
export type BotLevels = readonly (RivalLevel | null)[];

/** All that a client needs to follow a game from here on. */
export interface GameSnapshot {
  /** Counts the room's games. */
  number: number;
  participants: Participant[];
  bots: BotLevels;
  /** When the first tick begins, by the server's clock. */
  startAt: number;
  /** The game up to the last settled tick, and that state's hash. */
  replay: Replay<string>;
  hash: number;
  /** The turns for ticks that are yet to be settled. */
  pendingTurns: ReplayTurn[];
  end: GameEnd | null;
}

export interface GameEnd {
  winner: number | null;
}

/** The server's messages, by type. */
export interface ServerMessages {
  /** The id of the person at this client. It comes first. */
  you: number;
  roster: Roster;
  rules: GameOptions<string>;
  match: GameSnapshot;
  /** A person's turn, with the tick for which it counts. It is final. */
  turn: ReplayTurn;
  /** A tick is settled. The bots' turns are for the next one. */
  tick: readonly [tick: number, hash: number, botTurns: ReplayTurn[]];
  bots: BotLevels;
  end: GameEnd;
  pong: readonly [sentAt: number, serverTime: number];
  /** A request was refused, and nothing else has changed. */
  refused: RoomError;
  /** The server is about to close this connection for good. */
  closed: RoomError;
}

/** A function for each type of message. */
export type Handlers<Messages> = { [Type in keyof Messages]: (message: Messages[Type]) => void };

export type Send<Messages> = <Type extends keyof Messages>(
  type: Type,
  message: Messages[Type],
) => void;

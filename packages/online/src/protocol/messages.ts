import type { Direction, GameOptions } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { Replay, ReplayTurn } from '@snake/core/replay';
import type { RoomError } from './room-error';

/** Raise it with any change to these messages that an older client or server would misread. */
export const PROTOCOL = 1;

/** What a room plays. Rules travel as JSON, so that their size is known before they are read. */
export interface Terms {
  rules: string;
  rivals: RivalLevel | null;
}

/** What a client says as it asks for a seat. */
export interface Greeting {
  protocol: number;
  name: string;
  /** The version of each twist that its engine knows. */
  twists: Record<string, number>;
}

/** A client's messages, by type. */
export interface ToServer {
  turn: readonly [tick: number, direction: Direction];
  ping: readonly [sentAt: number, roundTripMs: number];
  ready: boolean;
  name: string;
  rules: Terms['rules'];
  rivals: Terms['rivals'];
  /** Asks for the whole game again. */
  sync: null;
}

export interface Person {
  id: number;
  name: string;
  wins: number;
  /** Whether they play in the next game. */
  isSeated: boolean;
  isReady: boolean;
  isAway: boolean;
}

export interface Roster {
  people: Person[];
  maker: number | null;
  rivals: RivalLevel | null;
  /** The wins of each rival that would play in the next game. */
  rivalWins: number[];
}

/** Who steers one snake: a person, or with `null` a rival. */
export type Entrant = Pick<Person, 'id' | 'name'> | null;

/** The bot that steers each snake now, if one does. */
export type Bots = readonly (RivalLevel | null)[];

/** All that a client needs to follow a game from here on. */
export interface Match {
  /** Counts the room's games. */
  number: number;
  entrants: Entrant[];
  bots: Bots;
  /** When the first tick begins, by the server's clock. */
  startAt: number;
  /** The game up to the last settled tick, and that state's hash. */
  replay: Replay<string>;
  hash: number;
  /** The turns for ticks that are yet to be settled. */
  waiting: ReplayTurn[];
  end: End | null;
}

export interface End {
  winner: number | null;
}

/** The server's messages, by type. */
export interface ToClient {
  /** The id of the person at this client. It comes first. */
  you: number;
  roster: Roster;
  rules: GameOptions<string>;
  match: Match;
  /** A person's turn, with the tick for which it counts. It is final. */
  turn: ReplayTurn;
  /** A tick is settled. The bots' turns are for the next one. */
  tick: readonly [tick: number, hash: number, botTurns: ReplayTurn[]];
  bots: Bots;
  end: End;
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

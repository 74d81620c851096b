import type { Direction, GameOptions } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { Replay, ReplayTurn } from '@snake/core/replay';
import type { RoomError } from './room-error';

/** Raise it with any change to these messages that an older client or server would misread. */
export const PROTOCOL_VERSION = 2;

/** A room's game options. `snakes` is always there, and is the number of seats. */
export type Rules = GameOptions<string>;

/** What a new room plays. The rules are JSON text, so their size is known before they are parsed. */
export interface RoomSettings {
  rules: string;
  rivals: RivalLevel | null;
}

/** Random secrets by which the server recognises someone who returns. */
export interface ClientKeys {
  /** Made for each stay in a room, and kept when the client reconnects. */
  key: string;
  /** The `key` that this tab had before it was reloaded. */
  previousKey?: string;
  /** The same in every tab of one browser. */
  browserKey?: string;
}

/** What a client sends when it makes or joins a room. */
export interface ClientInfo extends ClientKeys {
  protocol: number;
  name: string;
  /** The version of each twist that its engine has. */
  twists: Record<string, number>;
}

/** The messages that a client sends, by type. */
export interface ClientMessages {
  turn: readonly [tick: number, direction: Direction];
  ping: readonly [sentAt: number, roundTripMs: number];
  ready: boolean;
  name: string;
  rules: readonly [json: string, note: string];
  rivals: RivalLevel | null;
  start: null;
  stop: null;
  /** The id of the member to remove. */
  remove: number;
  /** Asks for a new snapshot of the game. */
  sync: null;
}

/** A person in a room, as every client sees them. */
export interface Member {
  id: number;
  name: string;
  wins: number;
  /** Whether they have a seat in the next game. */
  isSeated: boolean;
  isReady: boolean;
  /** Whether they are disconnected. */
  isAway: boolean;
  /** Whether they may change the rules, start and stop games, and remove people. */
  isMaker: boolean;
}

/** The people in a room, and what is known of its next game apart from the rules. */
export interface Roster {
  members: Member[];
  rivals: RivalLevel | null;
  /** The wins of each rival that would play in the next game. */
  rivalWins: number[];
  nextGame: { seed: number; snakes: number };
}

/** Who plays one snake: a person, or `null` for a rival. */
export type Participant = Pick<Member, 'id' | 'name'> | null;

/** For each snake, the level of the bot that is steering it, or `null` if a person is. */
export type BotLevels = readonly (RivalLevel | null)[];

/** Everything that a client needs to show a game from its current tick on. */
export interface GameSnapshot {
  /** 1 for the room's first game, 2 for the second, and so on. */
  number: number;
  participants: Participant[];
  bots: BotLevels;
  /** When the first tick begins, by the server's clock. */
  startAt: number;
  /** The game up to the last confirmed tick. */
  replay: Replay<string>;
  /** The hash of the state after that tick. */
  hash: number;
  /** The turns for ticks that aren't confirmed yet. */
  pendingTurns: ReplayTurn[];
  end: GameEnd | null;
}

/** How a game ended. Only a `'finished'` game ended by its rules, and can have a winner. */
export interface GameEnd {
  winner: number | null;
  reason: 'finished' | 'stopped' | 'only-bots' | 'too-dear';
}

/** The messages that the server sends, by type. */
export interface ServerMessages {
  /** The id of this client's member. It is the first message. */
  you: number;
  roster: Roster;
  rules: readonly [rules: Rules, note: string];
  snapshot: GameSnapshot;
  /** A turn that the server has accepted, with the tick that it applies to. */
  turn: ReplayTurn;
  /** Confirms a tick. The bots' turns are for the next one. */
  tick: readonly [tick: number, hash: number, botTurns: ReplayTurn[]];
  bots: BotLevels;
  end: GameEnd;
  pong: readonly [sentAt: number, serverTime: number];
  /** A request was refused. The connection stays open. */
  refused: RoomError;
  /** The server is about to close this connection, and the client must not reconnect. */
  closed: RoomError;
}

/** A function for each type of message. */
export type Handlers<Messages> = { [Type in keyof Messages]: (message: Messages[Type]) => void };

export type Send<Messages> = <Type extends keyof Messages>(
  type: Type,
  message: Messages[Type],
) => void;

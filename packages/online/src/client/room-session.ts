import { defaultEngine, type Direction, type GameOptions } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { Replay } from '@snake/core/replay';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { MAX_RULES_LENGTH, RULES_TOO_LARGE } from '../protocol/limits';
import {
  PROTOCOL_VERSION,
  type ClientInfo,
  type GameSnapshot,
  type Roster,
  type RoomSettings,
} from '../protocol/messages';
import { normalizeCode } from '../protocol/room-code';
import type { RoomError } from '../protocol/room-error';
import { startPredictor, type Predictor, type DisplayedGame } from './predictor';
import { openLine, type Line, type LineOptions } from './connection';
import type { SnakeRoomOptions } from './options';
import { createRequestQueue } from './request-queue';
import { startServerClock, type ServerClock } from './server-clock';

/** How the line to a room stands. */
export type ConnectionStatus = 'connecting' | 'open' | 'reconnecting' | 'closed';

/** All that a client knows of its room. */
export interface RoomState {
  connection: ConnectionStatus;
  code: string | null;
  error: RoomError | null;
  you: number | null;
  roster: Roster | null;
  rules: GameOptions<string> | null;
  game: DisplayedGame | null;
}

/** One client's stay in a room, with no React. Creating it has no side effects. */
export interface RoomSession {
  store: StoreApi<RoomState>;
  /** Takes the newest options, and connects if they name another room. */
  configure(options: SnakeRoomOptions): void;
  retry(): void;
  stop(): void;
  setReady(isReady: boolean): void;
  setRules(rules: GameOptions<string>): void;
  setRivals(rivals: RivalLevel | null): void;
  turn(direction: Direction): void;
  replay(): Replay<string> | null;
}

const CONNECTING: RoomState = {
  connection: 'connecting',
  code: null,
  error: null,
  you: null,
  roster: null,
  rules: null,
  game: null,
};

const TOO_LARGE: RoomError = { code: 'too-large', message: RULES_TOO_LARGE };

const OUT_OF_STEP: RoomError = {
  code: 'other-twists',
  message:
    "This page doesn't play the room's game as the server does. Reload it, or leave out a twist.",
};

/** After these the room may still be there, with friends in it. */
const OUTLIVED: readonly string[] = ['server-down', 'server-full', 'too-fast'];

function greetingOf({ name, engine = defaultEngine }: SnakeRoomOptions): ClientInfo {
  const twists = Object.fromEntries(engine.twists.map((twist) => [twist.name, twist.version]));
  return { protocol: PROTOCOL_VERSION, name, twists };
}

function termsOf({ rules = {}, rivals = null }: SnakeRoomOptions): RoomSettings {
  return { rules: JSON.stringify(rules), rivals };
}

function codeOf({ code }: SnakeRoomOptions): string | undefined {
  return typeof code === 'string' ? normalizeCode(code) : undefined;
}

export function createRoomSession(): RoomSession {
  const store = createStore(() => CONNECTING);
  const outbox = createRequestQueue();
  let options: SnakeRoomOptions;
  let line: Line | undefined;
  /** The room that was last asked for or entered. */
  let lastCode: string | undefined;
  let clock: ServerClock | undefined;
  let predictor: Predictor | undefined;

  function suspend(): void {
    outbox.close();
    clock?.stop();
    predictor?.stop();
  }

  function leave(): void {
    suspend();
    outbox.clear();
    line?.leave();
  }

  function close(error: RoomError): void {
    leave();
    store.setState({ connection: 'closed', error });
  }

  function fail(error: unknown): void {
    console.error(error);
    close(OUT_OF_STEP);
  }

  function follow(match: GameSnapshot): void {
    const { you } = store.getState();
    const player = match.participants.findIndex((entrant) => entrant?.id === you);
    predictor?.stop();
    try {
      predictor = startPredictor({
        engine: options.engine ?? defaultEngine,
        snapshot: match,
        player: player < 0 ? null : player,
        serverTime: () => clock?.now(),
        send: line!.send,
        show: (game) => store.setState({ game }),
        onError: fail,
      });
    } catch (error) {
      return fail(error);
    }
    if (!predictor) close(OUT_OF_STEP);
  }

  const handlers: LineOptions['handlers'] = {
    you: (you) => store.setState({ you }),
    roster: (roster) => store.setState({ roster }),
    rules: (rules) => store.setState({ rules }),
    refused: (error) => store.setState({ error }),
    match: follow,
    turn: (turn) => predictor?.handlers.turn(turn),
    tick: (tick) => predictor?.handlers.tick(tick),
    bots: (bots) => predictor?.handlers.bots(bots),
    end: (end) => predictor?.handlers.end(end),
    pong(pong) {
      clock?.hear(pong);
      predictor?.resume();
    },
  };

  function connect(wanted = codeOf(options)): void {
    if (line) leave();
    lastCode = wanted;
    predictor = undefined;
    store.setState(CONNECTING);
    line = openLine({
      url: options.url,
      code: wanted,
      greeting: () => greetingOf(options),
      terms: () => termsOf(options),
      handlers,
      onOpen(code) {
        const { send, redial } = line!;
        clock = startServerClock((ping) => send('ping', ping), redial);
        lastCode = code;
        outbox.open(send);
        store.setState({ connection: 'open', code, error: null });
      },
      onDrop() {
        suspend();
        store.setState({ connection: 'reconnecting' });
      },
      onClose: close,
    });
  }

  function rename(name: string): void {
    const { connection, error } = store.getState();
    if (error?.code === 'bad-name') {
      if (connection === 'closed') return connect(lastCode);
      store.setState({ error: null });
    }
    outbox.post('name', name);
  }

  function setRules(rules: GameOptions<string>): void {
    const text = JSON.stringify(rules);
    if (text.length > MAX_RULES_LENGTH) return store.setState({ error: TOO_LARGE });
    if (store.getState().connection === 'open') store.setState({ error: null });
    outbox.post('rules', text);
  }

  function configure(next: SnakeRoomOptions): void {
    const last = options;
    options = next;
    if (!line) return connect();
    // A maker's page may put the room's code in its address, and so hand it back to us.
    const isOtherRoom = codeOf(next) !== codeOf(last) && codeOf(next) !== store.getState().code;
    if (next.url !== last.url || isOtherRoom) return connect();
    if (next.name !== last.name) rename(next.name);
    if (next.rules && next.rules !== last.rules && termsOf(next).rules !== termsOf(last).rules) {
      setRules(next.rules);
    }
    if (next.rivals !== undefined && next.rivals !== last.rivals) {
      outbox.post('rivals', next.rivals);
    }
  }

  return {
    store,
    configure,
    retry() {
      const { connection, error } = store.getState();
      if (connection === 'closed') connect(OUTLIVED.includes(error!.code) ? lastCode : undefined);
    },
    stop() {
      leave();
      line = undefined;
    },
    setReady: (isReady) => outbox.post('ready', isReady),
    setRules,
    setRivals: (rivals) => outbox.post('rivals', rivals),
    turn: (direction) => predictor?.turn(direction),
    replay: () => predictor?.replay() ?? null,
  };
}

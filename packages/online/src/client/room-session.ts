import { defaultEngine, type Direction } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { Replay } from '@snake/core/replay';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { MAX_RULES_LENGTH, RULES_TOO_LARGE } from '../protocol/limits';
import { PROTOCOL_VERSION, type GameSnapshot, type Roster, type Rules } from '../protocol/messages';
import { normalizeCode } from '../protocol/room-code';
import type { RoomError } from '../protocol/room-error';
import {
  createConnection,
  TEMPORARY_ERRORS,
  type Connection,
  type ConnectionOptions,
} from './connection';
import type { SnakeRoomOptions } from './options';
import { startPredictor, type DisplayedGame, type Predictor } from './predictor';
import { createRequestQueue } from './request-queue';

export type ConnectionStatus = 'connecting' | 'open' | 'reconnecting' | 'closed';

/** Everything that a client knows about its room. */
export interface RoomState {
  connection: ConnectionStatus;
  code: string | null;
  error: RoomError | null;
  /** The id of this client's member. */
  you: number | null;
  roster: Roster | null;
  rules: Rules | null;
  rulesNote: string;
  game: DisplayedGame | null;
}

/** The client of `useSnakeRoom`, without React. Creating it has no side effects. */
export interface RoomSession {
  store: StoreApi<RoomState>;
  /** Takes the newest options, and connects if it isn't connected to the room that they name. */
  configure(options: SnakeRoomOptions): void;
  /** Disconnects until the next `configure`, and keeps the seat. */
  suspend(): void;
  /** Gives up the seat. */
  leave(): void;
  retry(): void;
  setReady(isReady: boolean): void;
  setRules(rules: Rules, note?: string): void;
  setRivals(rivals: RivalLevel | null): void;
  startGame(): void;
  stopGame(): void;
  removeMember(seatId: string): void;
  turn(direction: Direction): void;
  replay(): Replay<string> | null;
}

const INITIAL_STATE: RoomState = {
  connection: 'connecting',
  code: null,
  error: null,
  you: null,
  roster: null,
  rules: null,
  rulesNote: '',
  game: null,
};

const TOO_LARGE: RoomError = { code: 'too-large', message: RULES_TOO_LARGE };

const ENGINE_MISMATCH: RoomError = {
  code: 'other-twists',
  message:
    "This page doesn't play the room's game as the server does. Reload it, or leave out a twist.",
};

/** After these errors, `retry` goes back to the same room instead of making a new one. */
const ROOM_MAY_EXIST = [...TEMPORARY_ERRORS, 'removed', 'other-tab'];

function getTwistVersions({ engine = defaultEngine }: SnakeRoomOptions): Record<string, number> {
  return Object.fromEntries(engine.twists.map(({ name, version }) => [name, version]));
}

function getRulesJson({ rules }: SnakeRoomOptions): string {
  return JSON.stringify(rules ?? {});
}

function getCode({ code }: SnakeRoomOptions): string | undefined {
  return typeof code === 'string' ? normalizeCode(code) : undefined;
}

export function createRoomSession(): RoomSession {
  const store = createStore(() => INITIAL_STATE);
  const requests = createRequestQueue();
  let options: SnakeRoomOptions;
  let connection: Connection | undefined;
  /** The room that was last asked for or entered. */
  let lastCode: string | undefined;
  let predictor: Predictor | undefined;

  function disconnect(): void {
    requests.close();
    requests.clear();
    predictor?.stop();
    connection?.leave();
  }

  function close(error: RoomError): void {
    disconnect();
    store.setState({ connection: 'closed', error });
  }

  function handleTwistError(error: unknown): void {
    console.error(error);
    close(ENGINE_MISMATCH);
  }

  /** A refusal is shown until the next request or the next game. */
  function clearRefusal(): void {
    const { connection: status, error } = store.getState();
    if (error && status !== 'closed') store.setState({ error: null });
  }

  function handleSnapshot(snapshot: GameSnapshot): void {
    const { you, game } = store.getState();
    const player = snapshot.participants.findIndex((participant) => participant?.id === you);
    if (snapshot.number !== game?.number) clearRefusal();
    predictor?.stop();
    try {
      predictor = startPredictor({
        engine: options.engine ?? defaultEngine,
        snapshot,
        player: player < 0 ? null : player,
        serverTime: connection!.serverTime,
        send: connection!.send,
        onChange: (game) => store.setState({ game }),
        onError: handleTwistError,
      });
    } catch (error) {
      return handleTwistError(error);
    }
    if (!predictor) close(ENGINE_MISMATCH);
  }

  const handlers: ConnectionOptions['handlers'] = {
    you: (you) => store.setState({ you }),
    roster: (roster) => store.setState({ roster }),
    rules: ([rules, rulesNote]) => store.setState({ rules, rulesNote }),
    refused: (error) => store.setState({ error }),
    snapshot: handleSnapshot,
    turn: (turn) => predictor?.handlers.turn(turn),
    tick: (tick) => predictor?.handlers.tick(tick),
    bots: (bots) => predictor?.handlers.bots(bots),
    end: (end) => predictor?.handlers.end(end),
  };

  function connect(code = getCode(options)): void {
    if (connection) disconnect();
    lastCode = code;
    predictor = undefined;
    store.setState(INITIAL_STATE);
    connection = createConnection({
      url: options.url,
      code,
      getClientInfo: () => ({
        protocol: PROTOCOL_VERSION,
        name: options.name,
        twists: getTwistVersions(options),
      }),
      getSettings: () => ({ rules: getRulesJson(options), rivals: options.rivals ?? null }),
      handlers,
      onOpen(code) {
        lastCode = code;
        requests.open(connection!.send);
        store.setState({ connection: 'open', code, error: null });
      },
      onClockSync: () => predictor?.resume(),
      onDrop() {
        requests.close();
        predictor?.stop();
        store.setState({ connection: 'reconnecting' });
      },
      onClose: close,
    });
    connection.resume();
  }

  function rename(name: string): void {
    const { connection: status, error } = store.getState();
    if (error?.code === 'bad-name' && status === 'closed') return connect(lastCode);
    clearRefusal();
    requests.set('name', name);
  }

  function setRules(rules: Rules, note = ''): void {
    const json = JSON.stringify(rules);
    clearRefusal();
    if (json.length + note.length > MAX_RULES_LENGTH) store.setState({ error: TOO_LARGE });
    else requests.set('rules', [json, note]);
  }

  function configure(next: SnakeRoomOptions): void {
    const last = options;
    options = next;
    if (!connection) return connect();
    // A maker's page may put the room's code in its address, and then pass it back as an option.
    const isOtherRoom = getCode(next) !== getCode(last) && getCode(next) !== store.getState().code;
    if (next.url !== last.url || isOtherRoom) return connect();
    connection.resume();
    if (next.name !== last.name) rename(next.name);
    if (next.rules && next.rules !== last.rules && getRulesJson(next) !== getRulesJson(last)) {
      setRules(next.rules);
    }
    if (next.rivals !== undefined && next.rivals !== last.rivals) {
      requests.set('rivals', next.rivals);
    }
  }

  return {
    store,
    configure,
    suspend: () => connection?.suspend(),
    leave() {
      disconnect();
      connection = undefined;
    },
    retry() {
      const { connection: status, error } = store.getState();
      if (status === 'closed') connect(ROOM_MAY_EXIST.includes(error!.code) ? lastCode : undefined);
    },
    setReady(isReady) {
      clearRefusal();
      requests.set('ready', isReady);
    },
    setRules,
    setRivals(rivals) {
      clearRefusal();
      requests.set('rivals', rivals);
    },
    startGame() {
      clearRefusal();
      requests.command('start', null);
    },
    stopGame: () => requests.command('stop', null),
    removeMember(seatId) {
      // A rival's seat has no member.
      const member = store.getState().roster?.members.find(({ id }) => `${id}` === seatId);
      if (member) requests.command('remove', member.id);
    },
    turn: (direction) => predictor?.turn(direction),
    replay: () => predictor?.replay() ?? null,
  };
}

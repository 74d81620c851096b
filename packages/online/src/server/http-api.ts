import { matchMaker } from '@colyseus/core';
import type { Engine } from '@snake/core';
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
} from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import { MAX_MESSAGE_BYTES } from '../protocol/limits';
import { parseName } from '../protocol/names';
import { CODE_PATTERN, NO_SUCH_ROOM } from '../protocol/room-code';
import { RoomException, type RoomErrorCode } from '../protocol/room-error';
import type { ServerCapacity } from './capacity';
import type { MatchmakerHandle } from './matchmaker';
import type { OriginCheck } from './origins';
import { parseRules } from './rules';
import { checkProtocol, clientInfoSchema, parseMessage, settingsSchema } from './schemas';
import { queueTask } from './task-queue';
import type { CreateOptions, JoinOptions } from './snake-room';
import { createWrongCodeLimit } from './wrong-code-limit';

const MINUTE_MS = 60_000;
const STATUSES: Partial<Record<RoomErrorCode, number>> = {
  'origin-refused': 403,
  'no-such-room': 404,
  'too-large': 413,
  'too-fast': 429,
  'server-down': 500,
  'server-full': 503,
};

interface HttpApiOptions {
  capacity: ServerCapacity;
  engine: Engine;
  matchmaker: MatchmakerHandle;
  isOriginAllowed: OriginCheck;
  proxies: number;
}

/** CORS lets any page read the response, so that a refused page can show the reason. */
function checkOrigin(isOriginAllowed: OriginCheck): RequestHandler {
  return ({ method, headers: { origin } }, response, next) => {
    response.vary('Origin').set({
      'Access-Control-Allow-Origin': origin ?? '*',
      'Access-Control-Allow-Headers': 'Content-Type',
      'Access-Control-Max-Age': '600',
    });
    if (method === 'OPTIONS') return void response.sendStatus(204);
    if (isOriginAllowed(origin)) return next();
    throw new RoomException(
      'origin-refused',
      `The server takes no players from ${origin}. Its host can add that to its origins.`,
    );
  };
}

function limitRequests(perMinute: number): RequestHandler {
  const message = 'Too many requests have come from your address. Wait a minute, and try again.';
  return rateLimit({
    windowMs: MINUTE_MS,
    limit: perMinute,
    handler: (_request, _response, next) => next(new RoomException('too-fast', message)),
    // Otherwise it logs an error when a client sends a forwarding header, which we ignore anyway.
    validate: false,
  });
}

function toRoomException(error: { status?: number }): RoomException {
  if (error instanceof RoomException) return error;
  if (error.status === 413) {
    return new RoomException(
      'too-large',
      `A request may have ${MAX_MESSAGE_BYTES} bytes. Choose a smaller level.`,
    );
  }
  if (error.status) return new RoomException('bad-message', "The server can't read this request.");
  console.error(error);
  return new RoomException('server-down', 'The server had an internal error. Try again soon.');
}

/** Colyseus's client throws an error whose message is the body's `error`, so that holds our JSON. */
const sendError: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) return next(error);
  const exception = toRoomException(error);
  response.status(STATUSES[exception.reason] ?? 400).json({ error: JSON.stringify(exception) });
};

/** The health check and Colyseus's matchmaking routes, with origin checks, limits and validation. */
export function createHttpApi(options: HttpApiOptions): Express {
  const { capacity, engine, matchmaker, isOriginAllowed, proxies } = options;
  const { limits } = capacity;
  const { roomName } = matchmaker;
  const countCode = createWrongCodeLimit(limits.wrongCodesPerMinute);

  function readJoinOptions({ body, ip = '' }: Request): JoinOptions {
    checkProtocol(body);
    const clientInfo = parseMessage(clientInfoSchema, body);
    parseName(clientInfo.name);
    return { clientInfo, address: ipKeyGenerator(ip) };
  }

  /** While Redis is failing the room may well exist, and the client should try again. */
  async function throwRoomNotFound(): Promise<never> {
    if (await matchmaker.checkHealth()) throw new RoomException('no-such-room', NO_SUCH_ROOM);
    throw new RoomException(
      'server-down',
      "The server can't look for rooms just now. Try again soon.",
    );
  }

  async function findRoom({ params, ip = '' }: Request): Promise<string> {
    const code = `${params.code}`;
    const room = CODE_PATTERN.test(code) ? await matchMaker.getRoomById(code) : undefined;
    const exists = room?.name === roomName;
    countCode(ipKeyGenerator(ip), code, exists);
    return exists ? code : throwRoomNotFound();
  }

  const app = express().disable('x-powered-by').set('trust proxy', proxies);
  app.get('/health', async (_request, response) => {
    const ok = await matchmaker.checkHealth();
    response.status(ok ? 200 : 503).json({ ok, rooms: capacity.rooms.size });
  });

  app.use(checkOrigin(isOriginAllowed));
  app.use(limitRequests(limits.requestsPerMinute));
  app.use(express.json({ limit: MAX_MESSAGE_BYTES }));

  app.post('/matchmake/create/snake', async (request, response) => {
    const joinOptions = readJoinOptions(request);
    capacity.checkSpaceForRoom(joinOptions.address);
    capacity.checkSpaceForPlayer(joinOptions.address);
    const { rules: json, rivals } = parseMessage(settingsSchema, request.body);
    const rules = await queueTask(joinOptions.address, () => parseRules(engine, json));
    const createOptions: CreateOptions = { ...joinOptions, rules, rivals };
    const seat = await matchMaker.create(roomName, createOptions).catch((error) => {
      // Colyseus drops the code of an error from `onCreate`, so repeat the check that the room makes.
      capacity.checkSpaceForRoom(joinOptions.address);
      throw error;
    });
    response.json(seat);
  });

  app.post('/matchmake/joinById/:code', async (request, response) => {
    const joinOptions = readJoinOptions(request);
    // A room that is listed and doesn't answer is in a process that has died.
    response.json(
      await matchMaker.joinById(await findRoom(request), joinOptions).catch(throwRoomNotFound),
    );
  });

  return app.use(sendError);
}

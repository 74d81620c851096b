import { matchMaker } from '@colyseus/core';
import type { Engine } from '@snake/core';
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
} from 'express';
import { ipKeyGenerator, rateLimit, type Options } from 'express-rate-limit';
import { MAX_MESSAGE_BYTES } from '../protocol/limits';
import { CODE_PATTERN, NO_SUCH_ROOM } from '../protocol/room-code';
import { Refusal, type RoomErrorCode } from '../protocol/room-error';
import type { ServerCapacity } from './capacity';
import type { OriginCheck } from './origins';
import { readRules } from './rules';
import {
  checkProtocol,
  greetingSchema,
  parse,
  readName,
  returnSchema,
  termsSchema,
} from './schemas';
import type { Arrival, Founding } from './snake-room';

const MINUTE_MS = 60_000;
const NOT_FOUND = 404;
const STATUSES: Partial<Record<RoomErrorCode, number>> = {
  'origin-refused': 403,
  'no-such-room': NOT_FOUND,
  'too-large': 413,
  'too-fast': 429,
  'server-down': 500,
  'server-full': 503,
};

export interface HttpApiOptions {
  capacity: ServerCapacity;
  engine: Engine;
  /** The name under which Colyseus knows this server's rooms. */
  roomName: string;
  isOriginAllowed: OriginCheck;
  proxies: number;
  isHealthy(): Promise<boolean>;
}

/** Any page may read an answer, since one that is refused needs to be told so. */
function checkOrigin(isOriginAllowed: OriginCheck): RequestHandler {
  return ({ method, headers: { origin } }, response, next) => {
    response.vary('Origin').set({
      'Access-Control-Allow-Origin': origin ?? '*',
      'Access-Control-Allow-Headers': 'Content-Type',
      'Access-Control-Max-Age': '600',
    });
    if (method === 'OPTIONS') return void response.sendStatus(204);
    if (isOriginAllowed(origin)) return next();
    throw new Refusal(
      'origin-refused',
      `The server takes no players from ${origin}. Its host can add that to its origins.`,
    );
  };
}

function limitPerMinute(limit: number, what: string, more?: Partial<Options>): RequestHandler {
  const message = `Too many ${what} have come from your address. Wait a minute, and try again.`;
  return rateLimit({
    windowMs: MINUTE_MS,
    limit,
    handler: (_request, _response, next) => next(new Refusal('too-fast', message)),
    // A stranger's forwarding headers are ignored, and are no fault of the host's.
    validate: false,
    ...more,
  });
}

function toRefusal(error: { status?: number }): Refusal {
  if (error instanceof Refusal) return error;
  if (error.status === 413) {
    return new Refusal(
      'too-large',
      `A request may have ${MAX_MESSAGE_BYTES} bytes. Choose a smaller level.`,
    );
  }
  if (error.status) return new Refusal('bad-message', "The server can't read this request.");
  console.error(error);
  return new Refusal('server-down', 'The server has a fault. Try again soon.');
}

/** Colyseus's client passes on `error` as the message of what it throws. */
const sendError: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) return next(error);
  const refusal = toRefusal(error);
  response.status(STATUSES[refusal.reason] ?? 400).json({ error: JSON.stringify(refusal) });
};

function throwNoSuchRoom(): never {
  throw new Refusal('no-such-room', NO_SUCH_ROOM);
}

/** The HTTP side: the routes of Colyseus's matchmaking, behind the checks that it leaves to us. */
export function createHttpApi(options: HttpApiOptions): Express {
  const { capacity, engine, roomName, isOriginAllowed, proxies, isHealthy } = options;
  const { limits } = capacity;

  function readArrival({ body, ip = '' }: Request): Arrival {
    checkProtocol(body);
    const greeting = parse(greetingSchema, body);
    readName(greeting.name);
    return { greeting, address: ipKeyGenerator(ip) };
  }

  async function findRoom({ params }: Request): Promise<string> {
    const code = `${params.code}`;
    const room = CODE_PATTERN.test(code) ? await matchMaker.getRoomById(code) : undefined;
    return room?.name === roomName ? code : throwNoSuchRoom();
  }

  const app = express().disable('x-powered-by').set('trust proxy', proxies);
  app.get('/health', async (_request, response) => {
    const ok = await isHealthy();
    response.status(ok ? 200 : 503).json({ ok, rooms: capacity.rooms.size });
  });

  app.use(checkOrigin(isOriginAllowed));
  app.use(limitPerMinute(limits.requestsPerMinute, 'requests'));
  app.use(express.json({ limit: MAX_MESSAGE_BYTES }));

  app.post('/matchmake/create/snake', async (request, response) => {
    const arrival = readArrival(request);
    capacity.checkSpaceForRoom();
    capacity.checkSpaceForPlayer(arrival.address);
    const { rules, rivals } = parse(termsSchema, request.body);
    const founding: Founding = { ...arrival, rules: readRules(engine, rules), rivals };
    const seat = await matchMaker.create(roomName, founding).catch((error) => {
      // Colyseus doesn't pass on a room's own refusal.
      capacity.checkSpaceForRoom();
      throw error;
    });
    response.json(seat);
  });

  const limitWrongCodes = limitPerMinute(limits.wrongCodesPerMinute, 'wrong codes', {
    skipSuccessfulRequests: true,
    requestWasSuccessful: (_request, { statusCode }) => statusCode !== NOT_FOUND,
  });
  app.post('/matchmake/joinById/:code', limitWrongCodes, async (request, response) => {
    const arrival = readArrival(request);
    // A room that is listed and doesn't answer was in a process that has died.
    response.json(
      await matchMaker.joinById(await findRoom(request), arrival).catch(throwNoSuchRoom),
    );
  });

  // A wrong token gets the answer of a wrong code, so this is no way to try codes.
  app.post('/matchmake/reconnect/:code', async (request, response) => {
    const token = parse(returnSchema, request.body);
    response.json(
      await matchMaker.reconnect(await findRoom(request), token).catch(throwNoSuchRoom),
    );
  });

  return app.use(sendError);
}

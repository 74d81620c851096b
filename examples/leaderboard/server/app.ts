import { fileURLToPath } from 'node:url';
import { encodeReplay, verifyReplay } from '@snake/core/replay';
import express, { type ErrorRequestHandler, type RequestHandler, type Response } from 'express';
import { rateLimit } from 'express-rate-limit';
import { z } from 'zod';
import { MAX_NAME_LENGTH, RULES, type Refusal } from '../contest';
import type { Database } from './database';
import { findGame, issueTicket, listTopTen, saveEntry } from './games';

interface AppOptions {
  /** How many reverse proxies are in front of the server. The rate limits need the real address. */
  proxies?: number;
  now?: () => number;
}

const MAX_BODY_BYTES = 8000;

const TicketRequest = z.strictObject({
  name: z
    .string('A name must be text.')
    .trim()
    .max(MAX_NAME_LENGTH, `A name can have at most ${MAX_NAME_LENGTH} characters.`)
    .regex(/[^\p{Z}\p{Default_Ignorable_Code_Point}]/u, 'Enter a name.')
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, "A name can't have control characters."),
});

const EntryRequest = z.strictObject({
  id: z.uuid("The id must be a ticket's."),
  replay: z.string('The replay must be text.'),
});

function refuse(response: Response, status: number, reason: string, message: string): void {
  response.status(status).json({ reason, message } satisfies Refusal);
}

function limitPerMinute(limit: number): RequestHandler {
  const message = 'Too many requests. Try again in a minute.';
  return rateLimit({
    windowMs: 60_000,
    limit,
    handler: (_request, response) => refuse(response, 429, 'too-many-requests', message),
  });
}

const handleError: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) {
    next(error);
  } else if (error instanceof z.ZodError) {
    refuse(response, 400, 'bad-request', error.issues[0]!.message);
  } else if (error.status === 413) {
    refuse(response, 413, 'too-large', `A request can have at most ${MAX_BODY_BYTES} bytes.`);
  } else if (error.status < 500) {
    refuse(response, error.status, 'bad-request', error.message);
  } else {
    console.error(error);
    refuse(response, 500, 'server-error', 'The server had a problem. Try again.');
  }
};

export function createApp(
  database: Database,
  { proxies = 0, now = Date.now }: AppOptions = {},
): express.Express {
  const app = express().set('trust proxy', proxies);
  const readJson = express.json({ limit: MAX_BODY_BYTES });

  // The name comes before the game, so that typing it doesn't count as playing time.
  app.post('/api/tickets', limitPerMinute(30), readJson, async (request, response) => {
    const { name } = TicketRequest.parse(request.body);
    response.status(201).json(await issueTicket(database, name, now()));
  });

  app.post('/api/entries', limitPerMinute(60), readJson, async (request, response) => {
    const arrivedAt = now();
    const { id, replay } = EntryRequest.parse(request.body);
    const refuseUsedTicket = (): void =>
      refuse(response, 409, 'already-entered', 'This game has already been entered.');

    const game = await findGame(database, id);
    if (!game) return refuse(response, 404, 'unknown-ticket', 'This ticket is unknown or expired.');
    if (game.isEntered) return refuseUsedTicket();

    const result = verifyReplay(replay, {
      options: { ...RULES, seed: game.seed },
      elapsedMs: arrivedAt - game.issuedAt.getTime(),
    });
    if (!result.ok) return refuse(response, 422, result.reason, `${result.message}.`);

    const isSaved = await saveEntry(database, id, result.score, encodeReplay(result.replay));
    if (!isSaved) return refuseUsedTicket();
    response.status(201).json({ score: result.score });
  });

  app.get('/api/entries', limitPerMinute(120), async (_request, response) => {
    response.json(await listTopTen(database));
  });

  app.use(express.static(fileURLToPath(new URL('../dist', import.meta.url))));
  app.use(handleError);
  return app;
}

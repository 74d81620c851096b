import { directions } from '@snake/core';
import { replayLimits } from '@snake/core/replay';
import { z } from 'zod';
import {
  PROTOCOL_VERSION,
  type ClientInfo,
  type ClientMessages,
  type RoomSettings,
} from '../protocol/messages';
import { RoomException } from '../protocol/room-error';

const rivals = z.enum(['easy', 'normal', 'hard']).nullable();
const key = z.string().max(64);

export const clientInfoSchema: z.ZodType<ClientInfo> = z.object({
  protocol: z.number(),
  name: z.string(),
  twists: z.record(z.string(), z.int()),
  key,
  previousKey: key.optional(),
  browserKey: key.optional(),
});

export const settingsSchema: z.ZodType<RoomSettings> = z.object({ rules: z.string(), rivals });

export const messageSchemas: { [Type in keyof ClientMessages]: z.ZodType<ClientMessages[Type]> } = {
  turn: z.tuple([z.int().min(0).max(replayLimits.maxTicks), z.enum(directions)]),
  ping: z.tuple([z.number(), z.number().min(0)]),
  ready: z.boolean(),
  name: z.string(),
  rules: z.tuple([z.string(), z.string()]),
  rivals,
  start: z.null(),
  stop: z.null(),
  remove: z.int(),
  sync: z.null(),
};

/** Throws `bad-message` if the value doesn't match the schema. */
export function parseMessage<T>(schema: z.ZodType<T>, given: unknown): T {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  const place = path.length ? ` at ${String(path[0])}` : '';
  throw new RoomException('bad-message', `The server can't read this message${place}. ${message}.`);
}

/** Call it before any other check, since the rest of a request may differ between versions. */
export function checkProtocol(given: unknown): void {
  const { protocol } = parseMessage(z.object({ protocol: z.number() }), given);
  if (protocol === PROTOCOL_VERSION) return;
  const fix = protocol < PROTOCOL_VERSION ? 'Reload the page' : 'Ask its host to update the server';
  const message = `This page uses protocol ${protocol}, and the server uses ${PROTOCOL_VERSION}. ${fix}.`;
  throw new RoomException('other-protocol', message);
}

import { directions } from '@snake/core';
import { replayLimits } from '@snake/core/replay';
import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../protocol/limits';
import {
  PROTOCOL_VERSION,
  type ClientInfo,
  type RoomSettings,
  type ClientMessages,
} from '../protocol/messages';
import { RoomException } from '../protocol/room-error';

/** Controls would break a line, and the marks of direction would turn the words beside it around. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;
/** Putting a long run of accents in order takes seconds, so a name past this isn't read. */
const MAX_TYPED_NAME = 1000;

const rivals = z.enum(['easy', 'normal', 'hard']).nullable();

export const clientInfoSchema: z.ZodType<ClientInfo> = z.object({
  protocol: z.number(),
  name: z.string(),
  twists: z.record(z.string(), z.int()),
});

export const settingsSchema: z.ZodType<RoomSettings> = z.object({ rules: z.string(), rivals });

export const returnSchema = z.object({ reconnectionToken: z.string().max(64) });

export const messageSchemas: { [Type in keyof ClientMessages]: z.ZodType<ClientMessages[Type]> } = {
  turn: z.tuple([z.int().min(0).max(replayLimits.maxTicks), z.enum(directions)]),
  ping: z.tuple([z.number(), z.number().min(0)]),
  ready: z.boolean(),
  name: z.string(),
  rules: z.string(),
  rivals,
  sync: z.null(),
};

export function parseMessage<T>(schema: z.ZodType<T>, given: unknown): T {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  const place = path.length ? ` at ${String(path[0])}` : '';
  throw new RoomException('bad-message', `The server can't read this message${place}. ${message}.`);
}

/** This comes before any other check, since another protocol's greeting may have another shape. */
export function checkProtocol(given: unknown): void {
  const { protocol } = parseMessage(z.object({ protocol: z.number() }), given);
  if (protocol === PROTOCOL_VERSION) return;
  const remedy =
    protocol < PROTOCOL_VERSION ? 'Reload the page' : 'Ask its host to update the server';
  const message = `This page speaks protocol ${protocol}, and the server speaks ${PROTOCOL_VERSION}. ${remedy}.`;
  throw new RoomException('other-protocol', message);
}

export function readName(typed: string): string {
  const text = typed.length > MAX_TYPED_NAME ? '' : typed;
  const name = text.normalize().replace(/\s+/g, ' ').replace(UNPRINTABLE, '').trim();
  if (VISIBLE.test(name) && [...name].length <= MAX_NAME_LENGTH) return name;
  throw new RoomException(
    'bad-name',
    `A name has 1 to ${MAX_NAME_LENGTH} characters. Type another.`,
  );
}

import { createEngine, twistNames, type Engine, type Twist } from '@snake/core';
import { createReplays, decodeReplay, type Replay } from '@snake/core/replay';
import { allTwists } from '@snake/react/twists';
import { recordCall, recordMethodCall } from '../source-code/record-call';

const ADDED_TWISTS: readonly Twist[] = allTwists;

export const ALL_TWIST_NAMES = [...twistNames, ...ADDED_TWISTS.map(({ name }) => name)];

/** Replay functions that can read and write a game with any of the library's twists. */
export const allReplays = createReplays(createEngine(ADDED_TWISTS));

/** Markdown that lists the kinds of piece of each twist. */
export const PIECE_KINDS = ADDED_TWISTS.filter(({ pieces }) => Object.keys(pieces ?? {}).length)
  .map(({ name, pieces }) => `${name}: \`${Object.keys(pieces!).join('`, `')}\``)
  .join('; ');

/** An engine with the added twists among `names`, or nothing if the default engine has them all. */
export function createEngineFor(names?: readonly string[] | null): Engine<Twist> | undefined {
  const twists = ADDED_TWISTS.filter(({ name }) => names?.includes(name));
  return twists.length ? recordCall(createEngine<Twist>, twists) : undefined;
}

/** Decodes a replay with only the twists that it needs, so that the shown code imports no others. */
export function decodeWithItsTwists(text: string): Replay<string> {
  const engine = createEngineFor(allReplays.decodeReplay(text).options.twists);
  if (!engine) return recordCall(decodeReplay, text);
  const replays = recordCall(createReplays<Twist>, engine);
  return recordMethodCall<'decodeReplay', string, Replay<string>>(replays, 'decodeReplay', text);
}

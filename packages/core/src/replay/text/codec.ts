import { DIRECTIONS } from '../../board/direction';
import { refuse } from '../../options/checks';
import { countSnakes } from '../../options/resolve-options';
import { MAX_TICKS, MAX_TURNS } from '../limits';
import { checkLimit, INVALID, openReplay } from '../open-replay';
import type { Replay, ReplayTurn } from '../replay';
import { createBitReader, createBitWriter, widthFor } from './bits';
import { MAX_TEXT, seal, unseal } from './envelope';
import { optionsField } from './options-field';

/** Most turns come within a few ticks of the last: up to 3 take three bits, and up to 11 five. */
const GAP_ORDER = 2;

/**
 * A replay as short, URL-safe text, with a version and a checksum.
 *
 * @example
 * const link = `https://example.com/#replay=${encodeReplay(replay)}`;
 */
export function encodeReplay(replay: Replay): string {
  const { options } = openReplay(replay);
  const playerWidth = widthFor(countSnakes(options.snakes));
  const bits = createBitWriter();
  bits.whole(replay.ticks);
  bits.whole(replay.turns.length);
  optionsField.write(bits, options);

  let last = 0;
  for (const [tick, direction, player] of replay.turns) {
    bits.whole(tick - last, GAP_ORDER);
    bits.fixed(DIRECTIONS.indexOf(direction), 2);
    bits.fixed(player, playerWidth);
    last = tick;
  }
  return seal(bits.finish());
}

/**
 * The replay in a text from `encodeReplay`, with every default of its options filled in. Text that
 * is cut short, mistyped, too large or from a newer version throws a `SnakeError` that says which.
 *
 * @example
 * const state = playReplay(decodeReplay(text));
 */
export function decodeReplay(text: string): Replay {
  if (typeof text !== 'string') refuse("a replay's text", 'a string', text, INVALID);
  checkLimit("a replay's length in characters", text.length, MAX_TEXT);

  const bits = createBitReader(unseal(text));
  const ticks = bits.whole();
  const length = bits.whole();
  checkLimit('replay.ticks', ticks, MAX_TICKS);
  checkLimit("a replay's turns", length, MAX_TURNS);
  const options = optionsField.read(bits);

  const playerWidth = widthFor(countSnakes(options.snakes));
  let tick = 0;
  const turns = Array.from({ length }, (): ReplayTurn => {
    tick += bits.whole(GAP_ORDER);
    return [tick, DIRECTIONS[bits.fixed(2)]!, bits.fixed(playerWidth)];
  });
  bits.finish();

  const replay: Replay = { version: 1, options, turns, ticks };
  openReplay(replay);
  return replay;
}

import type { Engine } from '../../engine/create-engine';
import { checkLimit, refuse } from '../../errors/checks';
import { countSnakes } from '../../options/options';
import { checkLayOut } from '../../setup/lay-out';
import { checkReplay, INVALID } from '../check-replay';
import { MAX_TEXT, MAX_TICKS, MAX_TURNS } from '../limits';
import type { Replay, ReplayTurn } from '../replay';
import { createBitReader, createBitWriter, widthFor } from './bits';
import { seal, unseal } from './envelope';
import { optionsField } from './options-field';
import { DIRECTIONS } from './tables';
import { taggedFields } from './tagged-fields';
import { joinOptions, splitOptions } from './versions';

/** Most turns come within a few ticks of the last: up to 3 take three bits, and up to 11 five. */
const GAP_ORDER = 2;

export function encode(engine: Engine, unchecked: Replay<string>): string {
  const { version, options, turns, ticks, twistVersions = {} } = checkReplay(engine, unchecked);
  checkLayOut(options, version);
  const [first, additions] = splitOptions(options, twistVersions);
  const playerWidth = widthFor(countSnakes(options));

  const bits = createBitWriter();
  if (version > 1) taggedFields.write(bits, additions);
  bits.whole(ticks);
  bits.whole(turns.length);
  optionsField.write(bits, first);
  let last = 0;
  for (const [tick, direction, player] of turns) {
    bits.whole(tick - last, GAP_ORDER);
    bits.fixed(DIRECTIONS.indexOf(direction), 2);
    bits.fixed(player, playerWidth);
    last = tick;
  }
  return seal(bits.finish(), version);
}

export function decode(engine: Engine, text: string): Replay {
  if (typeof text !== 'string') refuse("a replay's text", 'a string', text, INVALID);
  checkLimit("a replay's length in characters", text.length, MAX_TEXT);

  const { contents, version } = unseal(text);
  const bits = createBitReader(contents);
  const additions = version > 1 ? taggedFields.read(bits) : {};
  const ticks = bits.whole();
  const length = bits.whole();
  checkLimit('replay.ticks', ticks, MAX_TICKS);
  checkLimit("a replay's turns", length, MAX_TURNS);
  const [options, twistVersions] = joinOptions(optionsField.read(bits), additions);

  const playerWidth = widthFor(countSnakes(options));
  let tick = 0;
  const turns = Array.from({ length }, (): ReplayTurn => {
    tick += bits.whole(GAP_ORDER);
    return [tick, DIRECTIONS[bits.fixed(2)]!, bits.fixed(playerWidth)];
  });
  bits.finish();

  const replay = checkReplay(engine, { version, options, turns, ticks, twistVersions });
  checkLayOut(replay.options, version);
  return replay;
}

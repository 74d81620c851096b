import type { Engine } from '../../engine/create-engine';
import { checkLimit, throwInvalid } from '../../errors/checks';
import { countSnakes } from '../../options/options';
import { checkSnakesFit } from '../../setup/lay-out-maze';
import { checkReplay, INVALID_REPLAY, type CheckedReplay } from '../check-replay';
import { MAX_TEXT, MAX_TICKS, MAX_TURNS } from '../limits';
import type { Replay, ReplayTurn } from '../replay';
import { createBitReader, createBitWriter, bitsNeededFor } from './bits';
import { addEnvelope, removeEnvelope } from './envelope';
import { DIRECTIONS } from './name-tables';
import { optionsField } from './options-field';
import { joinOptions, splitOptions } from './split-options';
import { taggedFields } from './tagged-fields';

/** Most turns come within a few ticks of the last: up to 3 take three bits, and up to 11 five. */
const GAP_ORDER = 2;

export function encode(engine: Engine, unchecked: Replay<string>): string {
  const { version, options, turns, ticks, twistVersions = {} } = checkReplay(engine, unchecked);
  checkSnakesFit(options, version);
  const [first, additions] = splitOptions(options, twistVersions);
  const playerWidth = bitsNeededFor(countSnakes(options));

  const bits = createBitWriter();
  if (version > 1) taggedFields.write(bits, additions);
  bits.unsigned(ticks);
  bits.unsigned(turns.length);
  optionsField.write(bits, first);
  let last = 0;
  for (const [tick, direction, player] of turns) {
    bits.unsigned(tick - last, GAP_ORDER);
    bits.fixed(DIRECTIONS.indexOf(direction), 2);
    bits.fixed(player, playerWidth);
    last = tick;
  }
  return addEnvelope(bits.finish(), version);
}

/** Reads and checks a replay's text. It builds no board, so it doesn't find out whether the snakes fit. */
export function readReplayText(engine: Engine, text: string): CheckedReplay {
  if (typeof text !== 'string') throwInvalid("a replay's text", 'a string', text, INVALID_REPLAY);
  checkLimit("a replay's length in characters", text.length, MAX_TEXT);

  const { contents, version } = removeEnvelope(text);
  const bits = createBitReader(contents);
  const additions = version > 1 ? taggedFields.read(bits) : {};
  const ticks = bits.unsigned();
  const length = bits.unsigned();
  checkLimit('replay.ticks', ticks, MAX_TICKS);
  checkLimit("a replay's turns", length, MAX_TURNS);
  const [options, twistVersions] = joinOptions(optionsField.read(bits), additions);

  const playerWidth = bitsNeededFor(countSnakes(options));
  let tick = 0;
  const turns = Array.from({ length }, (): ReplayTurn => {
    tick += bits.unsigned(GAP_ORDER);
    return [tick, DIRECTIONS[bits.fixed(2)]!, bits.fixed(playerWidth)];
  });
  bits.finish();

  return checkReplay(engine, { version, options, turns, ticks, twistVersions });
}

export function decode(engine: Engine, text: string): Replay {
  const replay = readReplayText(engine, text);
  checkSnakesFit(replay.options, replay.version);
  return replay;
}

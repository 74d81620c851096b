import { directions } from '../board/direction';
import { NEWEST_RULES } from '../engine/build-game';
import type { Engine } from '../engine/create-engine';
import { checkObject, integer, oneOf, throwInvalid } from '../errors/checks';
import { throwError } from '../errors/snake-error';
import { countSnakes, type ResolvedOptions } from '../options/options';
import { findTwists, howToAddTwist } from '../options/find-twists';
import type { TwistVersions } from '../twist-runtime/add-twists';
import { checkTwistVersion } from '../twist-runtime/twist-versions';
import { checkReplaySize, MAX_TICKS } from './limits';
import type { Replay } from './replay';
import { findVersion2Option, twistVersionsField } from './versions';

export const INVALID_REPLAY = 'invalid-replay';

export interface CheckedReplay extends Replay {
  options: ResolvedOptions;
}

function exceeds(value: unknown, max: number): boolean {
  return typeof value === 'number' && value > max;
}

function checkTwistVersions({ twists }: Engine, versions: TwistVersions): void {
  checkObject(versions, 'replay.twistVersions', INVALID_REPLAY);
  for (const [name, needed] of Object.entries(versions)) {
    const twist = twists.find((one) => one.name === name);
    if (!twist) {
      const message = `This replay needs the twist "${name}", which isn't known here. ${howToAddTwist(name)}`;
      throwError(INVALID_REPLAY, 'unknown-twist', message, { twist: name });
    }
    integer(1, Infinity)(needed, `the version of "${name}"`, INVALID_REPLAY);
    checkTwistVersion(twist, needed, needed > twist.version ? 'newer-replay' : INVALID_REPLAY);
  }
}

function checkTurns({ options, turns, ticks }: CheckedReplay): void {
  const checkDirection = oneOf(directions);
  const checkPlayer = integer(0, countSnakes(options) - 1);
  let last = 0;
  for (const turn of turns) {
    last = integer(last, ticks)(turn?.[0], "a turn's tick", INVALID_REPLAY);
    checkDirection(turn[1], "a turn's direction", INVALID_REPLAY);
    checkPlayer(turn[2], "a turn's player", INVALID_REPLAY);
  }
}

/** Checks a whole replay without building its board, and fills in its options' defaults. */
export function checkReplay(engine: Engine, replay: Replay<string>): CheckedReplay {
  if (!replay?.options || !Array.isArray(replay.turns as unknown)) {
    throwInvalid('replay', 'an object with options and turns', replay, INVALID_REPLAY);
  }
  const { version, turns, ticks } = replay;
  const versions = replay.twistVersions ?? {};
  const isNewer = exceeds(version, NEWEST_RULES);
  oneOf([1, 2])(version, 'replay.version', isNewer ? 'newer-replay' : INVALID_REPLAY);
  const isTooLong = exceeds(ticks, MAX_TICKS);
  integer(0, MAX_TICKS)(ticks, 'replay.ticks', isTooLong ? 'too-large' : INVALID_REPLAY);
  checkTwistVersions(engine, versions);

  const options = engine.resolveOptions(replay.options as Replay['options']);
  const option = version === 1 && findVersion2Option(options);
  if (option) {
    const message = `A replay of version 1 can't have ${option}. Make replays with createReplay or recordReplay`;
    throwError(INVALID_REPLAY, 'later-option', message, { option });
  }

  const twists = findTwists(engine.twists, options.twists).map(
    ({ name, oldestVersion, version }) => ({
      name,
      version: versions[name] ?? oldestVersion ?? version,
    }),
  );
  const checked = { version, options, turns, ticks, ...twistVersionsField(twists) };
  checkReplaySize(checked);
  checkTurns(checked);
  return checked;
}

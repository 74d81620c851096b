import { directions } from '../board/direction';
import type { Engine } from '../engine/create-engine';
import { checkObject, integer, oneOf, throwInvalid } from '../errors/checks';
import { throwError } from '../errors/snake-error';
import { chooseTwists, howToAddTwist } from '../options/choose-twists';
import { findVersion2Option } from './version-2-options';
import { countSnakes, type ResolvedOptions } from '../options/options';
import { resolveAmong } from '../options/resolve-options';
import { isBuiltIn } from '../options/twist-names';
import { checkReplaySize, MAX_TICKS } from './limits';
import type { Replay, TwistVersions } from './replay';

export const INVALID_REPLAY = 'invalid-replay';

export interface CheckedReplay extends Replay {
  options: ResolvedOptions;
}

function exceeds(value: unknown, most: number): boolean {
  return typeof value === 'number' && value > most;
}

/** A replay's `twistVersions`, which it has only if one of these twists isn't built in. */
export function twistVersionsField(
  twists: readonly { name: string; version: number }[],
): Pick<Replay, 'twistVersions'> {
  const added = twists.filter(({ name }) => !isBuiltIn(name));
  if (!added.length) return {};
  return { twistVersions: Object.fromEntries(added.map(({ name, version }) => [name, version])) };
}

function checkTwistVersions({ twists }: Engine, versions: TwistVersions): void {
  checkObject(versions, 'replay.twistVersions', INVALID_REPLAY);
  for (const [twist, needed] of Object.entries(versions)) {
    const known = twists.find(({ name }) => name === twist)?.version;
    if (known === undefined) {
      const message = `This replay needs the twist "${twist}", which isn't known here. ${howToAddTwist(twist)}`;
      throwError(INVALID_REPLAY, 'unknown-twist', message, { twist });
    }
    if (integer(1, Infinity)(needed, `the version of "${twist}"`, INVALID_REPLAY) === known)
      continue;
    const message = `This replay needs version ${needed} of the twist "${twist}", and the engine has version ${known}`;
    throwError(needed > known ? 'newer-replay' : INVALID_REPLAY, 'other-twist-version', message, {
      twist,
      needed,
      known,
    });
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

/** Checks a whole replay without building its board, and fills in its options. */
export function checkReplay(engine: Engine, replay: Replay<string>): CheckedReplay {
  if (!replay?.options || !Array.isArray(replay.turns as unknown)) {
    throwInvalid('replay', 'an object with options and turns', replay, INVALID_REPLAY);
  }
  const { version, turns, ticks } = replay;
  oneOf([1, 2])(version, 'replay.version', exceeds(version, 2) ? 'newer-replay' : INVALID_REPLAY);
  integer(0, MAX_TICKS)(
    ticks,
    'replay.ticks',
    exceeds(ticks, MAX_TICKS) ? 'too-large' : INVALID_REPLAY,
  );
  checkTwistVersions(engine, replay.twistVersions ?? {});

  const options = resolveAmong(engine.twists, replay.options);
  const option = version === 1 && findVersion2Option(options);
  if (option) {
    const message = `A replay of version 1 can't have ${option}. Make replays with createReplay or recordReplay`;
    throwError(INVALID_REPLAY, 'later-option', message, { option });
  }

  const twists = chooseTwists(engine.twists, options.twists);
  const checked = { version, options, turns, ticks, ...twistVersionsField(twists) };
  checkReplaySize(
    checked,
    twists.map(({ traits = {} }) => traits),
  );
  checkTurns(checked);
  return checked;
}

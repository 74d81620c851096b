import { directions } from '../board/direction';
import type { Engine } from '../engine/create-engine';
import { checkObject, integer, oneOf, refuse } from '../errors/checks';
import { fail } from '../errors/snake-error';
import { chooseTwists, howToAdd } from '../options/choose-twists';
import { findLaterOption } from '../options/first-version';
import { countSnakes, type ResolvedOptions } from '../options/options';
import { resolveAmong } from '../options/resolve-options';
import { isBuiltIn } from '../options/twist-names';
import { checkLimits, MAX_TICKS } from './limits';
import type { Replay, TwistVersions } from './replay';

export const INVALID = 'invalid-replay';

export interface CheckedReplay extends Replay {
  options: ResolvedOptions;
}

function exceeds(value: unknown, most: number): boolean {
  return typeof value === 'number' && value > most;
}

/** A replay's `twistVersions`, which it has only if one of these twists isn't built in. */
export function versionsOf(
  twists: readonly { name: string; version: number }[],
): Pick<Replay, 'twistVersions'> {
  const added = twists.filter(({ name }) => !isBuiltIn(name));
  if (!added.length) return {};
  return { twistVersions: Object.fromEntries(added.map(({ name, version }) => [name, version])) };
}

function checkTwistVersions({ twists }: Engine, versions: TwistVersions): void {
  checkObject(versions, 'replay.twistVersions', INVALID);
  for (const [twist, needed] of Object.entries(versions)) {
    const known = twists.find(({ name }) => name === twist)?.version;
    if (known === undefined) {
      const message = `This replay needs the twist "${twist}", which isn't known here. ${howToAdd(twist)}`;
      fail(INVALID, 'unknown-twist', message, { twist });
    }
    if (integer(1, Infinity)(needed, `the version of "${twist}"`, INVALID) === known) continue;
    const message = `This replay needs version ${needed} of the twist "${twist}", and the engine has version ${known}`;
    fail(needed > known ? 'newer-replay' : INVALID, 'other-twist-version', message, {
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
    last = integer(last, ticks)(turn?.[0], "a turn's tick", INVALID);
    checkDirection(turn[1], "a turn's direction", INVALID);
    checkPlayer(turn[2], "a turn's player", INVALID);
  }
}

/** Checks a whole replay without building its board, and fills in its options. */
export function checkReplay(engine: Engine, replay: Replay<string>): CheckedReplay {
  if (!replay?.options || !Array.isArray(replay.turns as unknown)) {
    refuse('replay', 'an object with options and turns', replay, INVALID);
  }
  const { version, turns, ticks } = replay;
  oneOf([1, 2])(version, 'replay.version', exceeds(version, 2) ? 'newer-replay' : INVALID);
  integer(0, MAX_TICKS)(ticks, 'replay.ticks', exceeds(ticks, MAX_TICKS) ? 'too-large' : INVALID);
  checkTwistVersions(engine, replay.twistVersions ?? {});

  const options = resolveAmong(engine.twists, replay.options);
  const option = version === 1 && findLaterOption(options);
  if (option) {
    const message = `A replay of version 1 can't have ${option}. Make replays with createReplay or recordReplay`;
    fail(INVALID, 'later-option', message, { option });
  }

  const twists = chooseTwists(engine.twists, options.twists);
  const checked = { version, options, turns, ticks, ...versionsOf(twists) };
  checkLimits(
    checked,
    twists.map(({ traits = {} }) => traits),
  );
  checkTurns(checked);
  return checked;
}

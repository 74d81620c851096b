import { throwError, type SnakeErrorCode } from '../errors/snake-error';
import type { Twist } from '../twist-api/twist';

export function playsVersion({ version, oldestVersion = version }: Twist, needed: number): boolean {
  return needed >= oldestVersion && needed <= version;
}

/** Throws unless the twist can play this version. */
export function checkTwistVersion(twist: Twist, needed: number, code: SnakeErrorCode): void {
  const { name, version, oldestVersion = version } = twist;
  if (playsVersion(twist, needed)) return;
  const known = oldestVersion < version ? `versions ${oldestVersion} to` : 'version';
  const message = `This game needs version ${needed} of the twist "${name}", and the engine has ${known} ${version}`;
  throwError(code, 'other-twist-version', message, { twist: name, needed, known: version });
}

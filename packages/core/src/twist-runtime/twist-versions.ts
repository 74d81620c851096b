import { throwError, type SnakeErrorCode } from '../errors/snake-error';
import type { Twist } from '../twist-api/twist';

/** Throws unless the twist can play this version. */
export function checkTwistVersion(twist: Twist, needed: number, code: SnakeErrorCode): void {
  const { name, version, oldestVersion = version } = twist;
  if (needed >= oldestVersion && needed <= version) return;
  const known = oldestVersion < version ? `versions ${oldestVersion} to` : 'version';
  const message = `This game needs version ${needed} of the twist "${name}", and the engine has ${known} ${version}`;
  throwError(code, 'other-twist-version', message, { twist: name, needed, known: version });
}

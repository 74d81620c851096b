import type { Challenge } from './stage';

/** The player's moves, game time and length, which challenges are measured by. */
export type StageStats = Record<Challenge['measure'], number>;

export function maxMoves(atMost: number): Challenge {
  return { measure: 'moves', atMost };
}

export function maxSeconds(atMost: number): Challenge {
  return { measure: 'time', atMost: atMost * 1000 };
}

export function minLength(atLeast: number): Challenge {
  return { measure: 'length', atLeast };
}

export function meetsChallenge(challenge: Challenge, stats: StageStats): boolean {
  const figure = stats[challenge.measure];
  return challenge.measure === 'length' ? figure >= challenge.atLeast : figure <= challenge.atMost;
}

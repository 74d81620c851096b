import type { StageStats } from '../../stages/challenges';
import type { Challenge } from '../../stages/stage';
import type { CampaignWords } from './campaign-words';

export function describeChallenge(challenge: Challenge, words: CampaignWords): string {
  if (challenge.measure === 'length') return words.reachLength(challenge.atLeast);
  if (challenge.measure === 'moves') return words.withinMoves(challenge.atMost);
  return words.withinSeconds(challenge.atMost / 1000);
}

/** Time is rounded up, so that a run that missed a time limit never appears to have met it. */
export function describeStat(
  { measure }: Challenge,
  stats: StageStats,
  words: CampaignWords,
): string {
  if (measure !== 'time') return `${stats[measure]}`;
  const tenths = Math.ceil(stats.time / 100);
  return words.inSeconds((tenths / 10).toFixed(1));
}

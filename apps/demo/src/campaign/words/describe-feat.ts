import type { Figures } from '../../stages/feats';
import type { Feat } from '../../stages/stage';
import type { CampaignWords } from './campaign-words';

export function describeFeat(feat: Feat, words: CampaignWords): string {
  if (feat.measure === 'length') return words.reachLength(feat.atLeast);
  if (feat.measure === 'moves') return words.withinMoves(feat.atMost);
  return words.withinSeconds(feat.atMost / 1000);
}

/** Time is rounded up, so that a run which missed a feat never seems to have met it. */
export function describeFigure({ measure }: Feat, figures: Figures, words: CampaignWords): string {
  if (measure !== 'time') return `${figures[measure]}`;
  const tenths = Math.ceil(figures.time / 100);
  return words.inSeconds((tenths / 10).toFixed(1));
}

import type { DrawOptions } from '@snake/react/draw';
import { isScoredByMoves } from '../rules/options';
import type { Setup } from '../rules/setup';
import type { FinishedGame } from '../recording/finished-game';
import { describeSettings } from '../words/describe-settings';
import type { Words } from '../words/english';
import { drawResultImage, type Caption } from './draw-result-image';
import { shareOrDownload } from './share-or-download';

function listFigures(
  { state, scores, score, moves, won }: FinishedGame,
  words: Words,
): Caption['figures'] {
  if (scores.length > 1) return scores.map((points, player) => [words.player(player + 1), points]);
  return [won && isScoredByMoves(state.options) ? [words.moves, moves] : [words.score, score]];
}

/** Draws an image of a result, and shares or downloads it. */
export async function shareResultImage(
  finished: FinishedGame,
  setup: Setup | undefined,
  words: Words,
  options: DrawOptions,
): Promise<void> {
  const [mode] = setup ? words.modes[setup.mode] : words.sharedGame;
  const picture = await drawResultImage(finished.state, options, {
    title: `${words.snake} · ${mode}`,
    details: setup ? describeSettings(setup, words) : [],
    figures: listFigures(finished, words),
    site: `${location.host}${location.pathname}`.replace(/\/$/, ''),
  });
  await shareOrDownload(new File([picture], `snake-${finished.day}.png`, { type: picture.type }));
}

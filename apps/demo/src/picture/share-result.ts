import type { DrawOptions } from '@snake/react';
import { isAboutMoves } from '../rules/options';
import type { Setup } from '../rules/setup';
import type { Ending } from '../session/ending';
import { describeSettings } from '../words/describe-settings';
import type { Words } from '../words/english';
import { drawPicture, type Caption } from './draw-picture';
import { handOver } from './hand-over';

function listFigures(
  { state, scores, score, moves, won }: Ending,
  words: Words,
): Caption['figures'] {
  if (scores.length > 1) return scores.map((points, player) => [words.player(player + 1), points]);
  return [won && isAboutMoves(state.options) ? [words.moves, moves] : [words.score, score]];
}

/** Makes a picture of a result, and hands it to the person. */
export async function shareResult(
  ending: Ending,
  setup: Setup | undefined,
  words: Words,
  options: DrawOptions,
): Promise<void> {
  const [mode] = setup ? words.modes[setup.mode] : words.sharedGame;
  const picture = await drawPicture(ending.state, options, {
    title: `${words.snake} · ${mode}`,
    details: setup ? describeSettings(setup, words) : [],
    figures: listFigures(ending, words),
    site: `${location.host}${location.pathname}`.replace(/\/$/, ''),
  });
  await handOver(new File([picture], `snake-${ending.day}.png`, { type: picture.type }));
}

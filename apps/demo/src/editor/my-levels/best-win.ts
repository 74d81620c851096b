import { selectWinner } from '@snake/core';
import { createReplays, type Replay } from '@snake/core/replay';
import { formatLink } from '../../links/link';
import { matchesSetup } from '../../rules/options';
import type { Setup } from '../../rules/setup';
import { records } from '../../storage/records';
import { fullEngine } from '../../twists/full-engine';
import type { SavedLevel } from './saved-levels';

const { decodeReplay, encodeReplay, playReplay } = createReplays(fullEngine);

function findQuickestWin(setup: Setup, replays: Replay<string>[]): string | undefined {
  const best = replays
    .filter((replay) => matchesSetup(setup, replay.options))
    .sort((a, b) => a.ticks - b.ticks)
    .find((replay) => selectWinner(playReplay(replay, replay.ticks, { maxWork: Infinity })) === 0);
  return best && encodeReplay(best);
}

/**
 * The replay of the author's quickest win under the level's current rules, from a test or a real
 * game.
 */
export function findAuthorsBestWin(
  level: SavedLevel,
  setup: Setup,
  latest?: Replay<string>,
): string | undefined {
  const texts = [level.proof, records.get()[formatLink(setup)]?.replay];
  const kept = texts.flatMap((text) => (text ? decodeReplay(text) : []));
  return findQuickestWin(setup, latest ? [...kept, latest] : kept);
}

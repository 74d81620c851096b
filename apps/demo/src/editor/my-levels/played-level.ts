import type { Setup } from '../../rules/setup';
import { createId } from '../../storage/persisted-store';
import type { Draft } from '../draft/draft';
import { draftToSetup } from '../setup/draft-to-setup';
import { setupToDraft } from '../setup/setup-to-draft';
import { isDraftPlayable } from '../validation/find-issues';
import { findUnusedName, type SavedLevel } from './saved-levels';

/** A level that the editor can open over a game. */
export interface LevelChoice {
  id: string;
  level: SavedLevel;
  /** True for the level as it is being played, and false for an edited version of it. */
  isPlayed: boolean;
}

function codeOf(draft: Draft): string | undefined {
  return isDraftPlayable(draft) ? draftToSetup(draft).level : undefined;
}

/**
 * Finds the level that a setup plays among the user's levels, or makes an unsaved copy of it. Also
 * finds the latest level that started as this one and has been edited since.
 */
export function findPlayedLevel(
  setup: Setup,
  levels: Partial<Record<string, SavedLevel>>,
  name: (number: number) => string,
): { played: LevelChoice; edited?: LevelChoice } {
  const code = setup.level;
  const draft = setupToDraft(setup);
  // An unchanged copy can have another code than the link, since it includes the link's settings.
  const playedCodes = [code, codeOf(draft) ?? code];
  const versions = Object.entries(levels)
    .filter(([, level]) => level!.code === code)
    .map(([id, level]) => ({
      id,
      level: level!,
      isPlayed: playedCodes.includes(codeOf(level!.draft)),
    }));
  const copy = { name: setup.name ?? findUnusedName(name), draft, code };
  return {
    played: versions.findLast(({ isPlayed }) => isPlayed) ?? {
      id: createId(),
      level: copy,
      isPlayed: true,
    },
    edited: versions.findLast(({ isPlayed }) => !isPlayed),
  };
}

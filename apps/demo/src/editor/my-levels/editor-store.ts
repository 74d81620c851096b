import { create } from 'zustand';
import type { Setup } from '../../rules/setup';
import { createId } from '../../storage/persisted-store';
import { isSameDraft, type Draft } from '../draft/draft';
import {
  recordOtherTabsEdit,
  EMPTY_HISTORY,
  pushUndoStep,
  undoStep,
  redoStep,
  type UndoHistory,
} from './undo-history';
import { findUnusedName, savedLevels, type SavedLevel } from './saved-levels';
import { migrateOldDrafts } from './migrate-old-drafts';
import { findPlayedLevel, type LevelChoice } from './played-level';
import { exampleDraft } from './starter-drafts';

/**
 * The editor's state in one browser tab. It is kept when the panel closes, so undo still works
 * later.
 */
interface EditorState {
  id: string;
  /** The open level. This copy is used while the level isn't in `savedLevels`. */
  level: SavedLevel;
  /** True while the open level is an unsaved copy of someone else's level. */
  isCopy: boolean;
  /** The code of the level that was being played when the editor was last opened. */
  playedCode?: string;
  /** A level to offer instead: the one being played, or the user's edited version of it. */
  alternative?: LevelChoice;
  histories: Record<string, UndoHistory>;
  /** The levels that were deleted in this tab, oldest first, so that they can be restored. */
  deleted: [id: string, level: SavedLevel][];
}

export const useEditorStore = create<EditorState>(() => ({
  id: '',
  level: { name: '', draft: exampleDraft() },
  isCopy: false,
  histories: {},
  deleted: [],
}));

export type DefaultLevelName = (number: number) => string;

/** The open level, including changes made in other tabs. */
export function useOpenLevel(): SavedLevel {
  const { id, level } = useEditorStore();
  return savedLevels.useEntries()[id] ?? level;
}

function currentLevel(): SavedLevel {
  const { id, level } = useEditorStore.getState();
  return savedLevels.get()[id] ?? level;
}

export function openLevel(id: string, level: SavedLevel, isCopy = false): void {
  useEditorStore.setState(({ id: openId, alternative }) => ({
    id,
    level,
    isCopy,
    // Once the copy is edited, it is no longer the level being played.
    alternative: id === openId && (isCopy || alternative?.isPlayed) ? alternative : undefined,
  }));
}

export function addLevel(level: SavedLevel): void {
  const id = createId();
  savedLevels.set(id, level);
  openLevel(id, level);
}

function openLatest(name: DefaultLevelName): void {
  const example = (): SavedLevel => ({ name: findUnusedName(name), draft: exampleDraft() });
  const [id, level] = Object.entries(savedLevels.get()).at(-1) ?? [createId(), example()];
  openLevel(id, level!);
}

function openChoice({ id, level }: LevelChoice, alternative?: LevelChoice): void {
  useEditorStore.setState({ id, level, isCopy: !savedLevels.get()[id], alternative });
}

/**
 * Opens the level that is being played, or else the last one drawn. If the editor was closed and
 * reopened over the same game, the open level stays, and the played one is offered.
 */
export function openInitialLevel(setup: Setup, name: DefaultLevelName): void {
  const migrated = migrateOldDrafts(name);
  if (migrated) openLevel(migrated, savedLevels.get()[migrated]!);
  const { id, playedCode, isCopy } = useEditorStore.getState();
  const code = setup.level;
  useEditorStore.setState({ playedCode: code, alternative: undefined });
  if (!code) return id && !isCopy ? undefined : openLatest(name);

  const open = id ? { [id]: currentLevel() } : {};
  const { played, edited } = findPlayedLevel(setup, { ...savedLevels.get(), ...open }, name);
  if (id && playedCode === code && played.id !== id)
    useEditorStore.setState({ alternative: played });
  else openChoice(played, savedLevels.get()[played.id] ? undefined : edited);
}

export function openAlternative(): void {
  const { id, alternative } = useEditorStore.getState();
  const current = { id, level: currentLevel(), isPlayed: !alternative!.isPlayed };
  const isOtherVersion = current.level.code === alternative!.level.code;
  openChoice(alternative!, isOtherVersion ? current : undefined);
}

/** Changes the open level, and saves it. */
export function updateOpenLevel(changes: Partial<SavedLevel>): void {
  const { id } = useEditorStore.getState();
  const level = { ...currentLevel(), ...changes };
  savedLevels.set(id, level);
  openLevel(id, level);
}

/** Like `updateOpenLevel`, but a copy of someone else's level stays unsaved. */
export function updateLevelMetadata(notes: Pick<SavedLevel, 'code' | 'proof'>): void {
  const { id, level, isCopy } = useEditorStore.getState();
  if (isCopy) openLevel(id, { ...level, ...notes }, true);
  else updateOpenLevel(notes);
}

function historyOf({ histories, id }: EditorState): UndoHistory {
  return histories[id] ?? EMPTY_HISTORY;
}

export function useUndoHistory(): UndoHistory {
  return useEditorStore(historyOf);
}

function currentHistory(): UndoHistory {
  return recordOtherTabsEdit(historyOf(useEditorStore.getState()), currentLevel().draft);
}

function commitDraft([history, draft]: [UndoHistory, Draft]): void {
  useEditorStore.setState(({ histories, id }) => ({
    histories: { ...histories, [id]: { ...history, present: draft } },
  }));
  updateOpenLevel({ draft });
}

/** @param mergeKey Consecutive edits with the same key are undone as one step. */
export function editDraft(change: (draft: Draft) => Draft, mergeKey?: string): void {
  const before = currentLevel().draft;
  const draft = change(before);
  if (isSameDraft(draft, before)) return;
  commitDraft([pushUndoStep(currentHistory(), before, mergeKey), draft]);
}

function applyHistoryStep(step: typeof undoStep): void {
  const next = step(currentHistory(), currentLevel().draft);
  if (next) commitDraft(next);
}

export const undo = (): void => applyHistoryStep(undoStep);
export const redo = (): void => applyHistoryStep(redoStep);

export function deleteLevel(id: string, name: DefaultLevelName): void {
  const level = savedLevels.get()[id];
  if (!level) return;
  savedLevels.set(id, undefined);
  useEditorStore.setState(({ deleted, alternative }) => ({
    deleted: [...deleted, [id, level]],
    alternative: alternative?.id === id ? undefined : alternative,
  }));
  if (id === useEditorStore.getState().id) openLatest(name);
}

export function restoreDeletedLevel(): void {
  const { deleted } = useEditorStore.getState();
  const [id, level] = deleted.at(-1)!;
  // Another tab may have saved a newer version of the level since it was deleted.
  const restored = savedLevels.get()[id] ?? level;
  savedLevels.set(id, restored);
  useEditorStore.setState({ deleted: deleted.slice(0, -1) });
  openLevel(id, restored);
}

/**
 * Saves the levels that aren't saved yet, and returns them. Returns `undefined` if storage is full.
 */
export function importLevels(found: readonly SavedLevel[]): SavedLevel[] | undefined {
  const identityOf = ({ name, draft }: SavedLevel): string => JSON.stringify([name, draft]);
  const known = new Set(Object.values(savedLevels.get()).map((level) => identityOf(level!)));
  const fresh = found.filter((level) => !known.has(identityOf(level)));
  const entries = fresh.map((level): [string, SavedLevel] => [createId(), level]);
  if (!savedLevels.addAll(Object.fromEntries(entries))) return undefined;
  const last = entries.at(-1);
  if (last) openLevel(...last);
  return fresh;
}

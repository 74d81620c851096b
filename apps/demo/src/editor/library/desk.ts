import { create } from 'zustand';
import type { Setup } from '../../rules/setup';
import { createId } from '../../storage/persisted-store';
import { isSameDraft, type Draft } from '../draft/draft';
import { fromSetup } from '../review/from-setup';
import { catchUp, NO_HISTORY, remember, stepBack, stepOn, type History } from './history';
import { findFreeName, levels, type Level } from './levels';
import { migrateDrafts } from './migrate';
import { exampleDraft } from './starters';

/** What one tab has open. It outlasts the panel, so undo still works after a game. */
interface Desk {
  id: string;
  /** The level as this tab last knew it. It stands in while the shelf has none of that id. */
  level: Level;
  /** Whether it is someone else's, and hasn't been changed or kept yet. */
  isCopy: boolean;
  /** The code of the level that was being played when the editor was last opened. */
  playing?: string;
  histories: Record<string, History>;
  /** The levels that were deleted here, the latest last. */
  deleted: [id: string, level: Level][];
}

export const useDesk = create<Desk>(() => ({
  id: '',
  level: { name: '', draft: exampleDraft() },
  isCopy: false,
  histories: {},
  deleted: [],
}));

export type Namer = (number: number) => string;

/** The open level, with whatever another tab has done to it. */
export function useLevel(): Level {
  const { id, level } = useDesk();
  return levels.useEntries()[id] ?? level;
}

function currentLevel(): Level {
  const { id, level } = useDesk.getState();
  return levels.get()[id] ?? level;
}

export function openLevel(id: string, level: Level, isCopy = false): void {
  useDesk.setState({ id, level, isCopy });
}

export function addLevel(level: Level): void {
  const id = createId();
  levels.set(id, level);
  openLevel(id, level);
}

function openLatest(name: Namer): void {
  const example = (): Level => ({ name: findFreeName(name), draft: exampleDraft() });
  const [id, level] = Object.entries(levels.get()).at(-1) ?? [createId(), example()];
  openLevel(id, level!);
}

/** Opens the level that is being played, as a copy if it isn't one's own, or else the last one drawn. */
export function openDesk(setup: Setup, name: Namer): void {
  const migrated = migrateDrafts(name);
  if (migrated) openLevel(migrated, levels.get()[migrated]!);
  const { id, playing, isCopy } = useDesk.getState();
  const code = setup.level;
  useDesk.setState({ playing: code });
  if (id && playing === code) return;
  if (!code) return id && !isCopy ? undefined : openLatest(name);
  if (id && currentLevel().code === code) return;

  const own = Object.entries(levels.get()).findLast(([, level]) => level!.code === code);
  if (own) return openLevel(own[0], own[1]!);
  const copy = { name: setup.name ?? findFreeName(name), draft: fromSetup(setup), code };
  openLevel(createId(), copy, true);
}

/** Changes the open level, and saves it. */
export function changeLevel(changes: Partial<Level>): void {
  const { id } = useDesk.getState();
  const level = { ...currentLevel(), ...changes };
  levels.set(id, level);
  openLevel(id, level);
}

/** As `changeLevel`, for what is no reason to keep a copy of someone else's level. */
export function noteOnLevel(notes: Pick<Level, 'code' | 'proof'>): void {
  const { id, level, isCopy } = useDesk.getState();
  if (isCopy) openLevel(id, { ...level, ...notes }, true);
  else changeLevel(notes);
}

function historyOf({ histories, id }: Desk): History {
  return histories[id] ?? NO_HISTORY;
}

export function useHistory(): History {
  return useDesk(historyOf);
}

function currentHistory(): History {
  return catchUp(historyOf(useDesk.getState()), currentLevel().draft);
}

function move([history, draft]: [History, Draft]): void {
  useDesk.setState(({ histories, id }) => ({
    histories: { ...histories, [id]: { ...history, present: draft } },
  }));
  changeLevel({ draft });
}

/** @param run Changes that follow each other under one name are undone as one. */
export function editDraft(change: (draft: Draft) => Draft, run?: string): void {
  const before = currentLevel().draft;
  const draft = change(before);
  if (isSameDraft(draft, before)) return;
  move([remember(currentHistory(), before, run), draft]);
}

function travel(step: typeof stepBack): void {
  const next = step(currentHistory(), currentLevel().draft);
  if (next) move(next);
}

export const undo = (): void => travel(stepBack);
export const redo = (): void => travel(stepOn);

export function deleteLevel(id: string, name: Namer): void {
  const level = levels.get()[id];
  if (!level) return;
  levels.set(id, undefined);
  useDesk.setState(({ deleted }) => ({ deleted: [...deleted, [id, level]] }));
  if (id === useDesk.getState().id) openLatest(name);
}

export function restoreLevel(): void {
  const { deleted } = useDesk.getState();
  const [id, level] = deleted.at(-1)!;
  // Another tab may have gone on drawing it.
  const restored = levels.get()[id] ?? level;
  levels.set(id, restored);
  useDesk.setState({ deleted: deleted.slice(0, -1) });
  openLevel(id, restored);
}

/** Adds the levels that aren't here already and returns those, unless storage can't take them all. */
export function importLevels(found: readonly Level[]): Level[] | undefined {
  const spell = ({ name, draft }: Level): string => JSON.stringify([name, draft]);
  const known = new Set(Object.values(levels.get()).map((level) => spell(level!)));
  const fresh = found.filter((level) => !known.has(spell(level)));
  const entries = fresh.map((level): [string, Level] => [createId(), level]);
  if (!levels.addAll(Object.fromEntries(entries))) return undefined;
  const last = entries.at(-1);
  if (last) openLevel(...last);
  return fresh;
}

import { MAX_LEVEL_NAME } from '../../rules/level';
import { isObject } from '../../storage/safe-storage';
import { splitBoard } from '../conversion/split-board';
import { emptyDraft } from '../draft/draft';
import { MAX_TEXT_LENGTH } from '../draft/limits';
import { applyText } from '../text/apply-text';
import { findTextError } from '../text/text-error';
import { findInvalidLevelPart, type SavedLevel, type LevelPart } from './saved-levels';

const FORMAT = 'snake-levels';
const VERSION = 1;

/** This is already more than a browser's localStorage can hold. */
export const MAX_FILE_BYTES = 8_000_000;
export const MAX_FILE_LEVELS = 1000;

/** Why a file was rejected. */
export type ImportError =
  | {
      reason:
        | 'too-large'
        | 'too-long'
        | 'too-many'
        | 'newer'
        | 'broken'
        | 'not-levels'
        | 'empty'
        | 'unreadable';
    }
  | { reason: 'damaged'; number: number; part: LevelPart };

/**
 * The JSON of an exported file, laid out to be readable: one line for each board row and each cell.
 */
export function formatLevelFile(all: readonly SavedLevel[]): string {
  const levels = all.map(({ name, draft, proof }) => ({ name, draft, proof }));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, levels }, null, 1);
  return `${text.replace(/\{\n +("x": \d+,)\n +("y": \d+)\n +\}/g, '{ $1 $2 }')}\n`;
}

function parseExportedLevels(text: string): SavedLevel[] | ImportError {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return { reason: 'broken' };
  }
  if (!isObject(file) || file.format !== FORMAT) return { reason: 'not-levels' };
  const { version, levels } = file;
  if (typeof version === 'number' && version > VERSION) return { reason: 'newer' };
  if (version !== VERSION || !Array.isArray(levels)) return { reason: 'broken' };
  if (!levels.length) return { reason: 'empty' };
  if (levels.length > MAX_FILE_LEVELS) return { reason: 'too-many' };
  for (const [index, level] of levels.entries()) {
    const part = findInvalidLevelPart(level);
    if (part) return { reason: 'damaged', number: index + 1, part };
  }
  return (levels as SavedLevel[]).map(({ name, draft, proof }) => ({ name, draft, proof }));
}

/** A text that looks like a board but isn't a level is kept as typed, for the Text tab to convert. */
function parseTextLevel(text: string, fileName: string): SavedLevel[] | ImportError {
  if (text.length > MAX_TEXT_LENGTH) return { reason: 'too-long' };
  const draft = applyText(emptyDraft({ cols: 2, rows: 2 }), text);
  const isBinary = /[\0\ufffd]/.test(text);
  if (findTextError(draft) && (isBinary || !splitBoard(text, true).looksLikeBoard)) {
    return { reason: 'not-levels' };
  }
  return [{ name: fileName.replace(/\.\w+$/, '').slice(0, MAX_LEVEL_NAME), draft }];
}

/** Reads an exported JSON file, or a text file with one board. Any error rejects the whole file. */
export function parseLevelFile(text: string, fileName: string): SavedLevel[] | ImportError {
  const start = text.trim();
  if (!start) return { reason: 'empty' };
  const isJson = /^(\{\s*["}]|\[\s*[{\]])/.test(start) || start.includes(`"${FORMAT}"`);
  return isJson ? parseExportedLevels(start) : parseTextLevel(text, fileName);
}

/**
 * Uses `FileReader` because it decodes UTF-16 by the byte-order mark, which `file.text()` doesn't.
 */
export function readLevelFile(file: File): Promise<SavedLevel[] | ImportError> {
  if (file.size > MAX_FILE_BYTES) return Promise.resolve({ reason: 'too-large' });
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(parseLevelFile(reader.result as string, file.name));
    reader.onerror = () => resolve({ reason: 'unreadable' });
    reader.readAsText(file);
  });
}

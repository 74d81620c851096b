import { useRef, type ReactElement } from 'react';
import { useWords } from '../../words/use-words';
import { importLevels } from '../my-levels/editor-store';
import {
  MAX_FILE_BYTES,
  MAX_FILE_LEVELS,
  readLevelFile,
  type ImportError,
} from '../my-levels/level-file';
import { findTextError } from '../text/text-error';
import { EditorIcon } from '../images/editor-icon';
import { EDITOR_WORDS, type EditorWords } from '../words/editor-words';

export interface ImportMessage {
  text: string;
  isError?: boolean;
}

function explain(error: ImportError, words: EditorWords): string {
  const { importErrors } = words;
  if (error.reason === 'damaged')
    return importErrors.damaged(error.number, words.invalidParts[error.part]);
  if (error.reason === 'too-large') return importErrors.tooLarge(MAX_FILE_BYTES / 1e6);
  if (error.reason === 'too-many') return importErrors.tooMany(MAX_FILE_LEVELS);
  return importErrors[error.reason];
}

interface ImportButtonProps {
  onMessage(message: ImportMessage): void;
  /** Called when the file was one board that still has to be converted. */
  onNeedsConversion(): void;
}

export function ImportButton({ onMessage, onNeedsConversion }: ImportButtonProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const input = useRef<HTMLInputElement>(null);

  async function importChosenFile(): Promise<void> {
    const file = input.current!.files?.[0];
    if (!file) return;
    // Reset the input, so that choosing the same file again fires another change event.
    input.current!.value = '';
    const found = await readLevelFile(file);
    if (!Array.isArray(found)) {
      return onMessage({
        text: words.notImported(file.name, explain(found, words)),
        isError: true,
      });
    }
    const added = importLevels(found);
    if (added?.length === 1 && found.length === 1 && findTextError(added[0]!.draft))
      return onNeedsConversion();
    onMessage(
      added
        ? { text: words.imported(added.length, found.length - added.length) }
        : { text: words.notImported(file.name, words.importErrors.noRoom), isError: true },
    );
  }

  return (
    <>
      <button className="button" onClick={() => input.current!.click()}>
        <EditorIcon name="import" />
        {words.import}
      </button>
      <input ref={input} type="file" hidden onChange={importChosenFile} />
    </>
  );
}

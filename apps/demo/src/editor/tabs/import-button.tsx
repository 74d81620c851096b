import { useRef, type ReactElement } from 'react';
import { useWords } from '../../words/use-words';
import { importLevels } from '../library/desk';
import { MAX_FILE_BYTES, MAX_FILE_LEVELS, readFile, type Refusal } from '../library/level-file';
import { EditorIcon } from '../pictures/editor-icon';
import { EDITOR_WORDS, type EditorWords } from '../words/editor-words';

export interface Report {
  text: string;
  isRefusal?: boolean;
}

function explain(refusal: Refusal, words: EditorWords): string {
  const { refusals } = words;
  if (refusal.reason === 'damaged')
    return refusals.damaged(refusal.number, words.parts[refusal.part]);
  if (refusal.reason === 'text') return words.textError(refusal.error);
  if (refusal.reason === 'too-large') return refusals.tooLarge(MAX_FILE_BYTES / 1e6);
  if (refusal.reason === 'too-many') return refusals.tooMany(MAX_FILE_LEVELS);
  return refusals[refusal.reason];
}

export function ImportButton({ onReport }: { onReport(report: Report): void }): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const input = useRef<HTMLInputElement>(null);

  async function take(): Promise<void> {
    const file = input.current!.files?.[0];
    if (!file) return;
    // So that the same file can be chosen again, once it has been mended.
    input.current!.value = '';
    const found = await readFile(file);
    if (!Array.isArray(found)) {
      return onReport({
        text: words.notImported(file.name, explain(found, words)),
        isRefusal: true,
      });
    }
    const added = importLevels(found);
    onReport(
      added
        ? { text: words.imported(added.length, found.length - added.length) }
        : { text: words.notImported(file.name, words.refusals.noRoom), isRefusal: true },
    );
  }

  return (
    <>
      <button className="button" onClick={() => input.current!.click()}>
        <EditorIcon name="import" />
        {words.import}
      </button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}

import { useRef, useState, type ReactElement } from 'react';
import { shareOrDownload } from '../picture/share-or-download';
import { PANEL_WORDS } from '../words/panel-words';
import { loadLanguage, useLanguage, useWords } from '../words/use-words';
import type { LoadResult } from './backup-file';
import './backup.css';

/** Buttons to save all of the player's data as one file, and to load such a file. */
export function BackupSection(): ReactElement {
  const { backup: words } = useWords(PANEL_WORDS);
  const language = useLanguage();
  const input = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<LoadResult | { error: 'failed' }>();
  const showFailure = (): void => setResult({ error: 'failed' });

  // `backup-file` is imported on demand, because it brings in the campaign and the editor's storage.
  async function save(): Promise<void> {
    setResult(undefined);
    const { createBackupFile } = await import('./backup-file');
    await shareOrDownload(createBackupFile(language));
  }

  async function load(): Promise<void> {
    const file = input.current!.files?.[0];
    if (!file) return;
    // Lets the same file be chosen again.
    input.current!.value = '';
    setResult(undefined);
    const { loadBackupFile } = await import('./backup-file');
    setResult(await loadBackupFile(file));
    await loadLanguage();
  }

  return (
    <section className="backup">
      <h3>{words.title}</h3>
      <p className="rule">{words.intro}</p>
      <div className="actions">
        <button className="button" onClick={() => save().catch(showFailure)}>
          {words.save}
        </button>
        <button className="button" onClick={() => input.current!.click()}>
          {words.load}
        </button>
      </div>
      <input ref={input} type="file" hidden onChange={() => load().catch(showFailure)} />
      {result && 'error' in result && (
        <p role="alert" className="explanation">
          {words.errors[result.error]}
        </p>
      )}
      <p role="status">
        {result && 'changed' in result && (
          <>
            {(result.changed > 0 || !result.damaged) && words.loaded(result.changed)}{' '}
            {result.damaged > 0 && words.skipped(result.damaged)}
          </>
        )}
      </p>
    </section>
  );
}

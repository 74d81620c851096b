import { useState, type ReactElement } from 'react';
import { Notice } from '../controls/notice';
import { useStorageError } from '../storage/storage-error';
import { useWords } from '../words/use-words';

export function StorageNotice(): ReactElement | null {
  const words = useWords();
  const { error } = useStorageError();
  const [dismissed, setDismissed] = useState<typeof error>();
  // An error that goes away and comes back is shown again.
  if (dismissed && !error) setDismissed(undefined);
  if (!error || error === dismissed) return null;

  return (
    <Notice kind="storage" onDismiss={() => setDismissed(error)}>
      {words.storage[error]}
    </Notice>
  );
}

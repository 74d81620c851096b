import { useState, type ReactElement } from 'react';
import { focusGame } from '../controls/focus-game';
import { Icon } from '../controls/icon';
import { useStorageError } from '../storage/safe-storage';
import { useWords } from '../words/use-words';

export function StorageNotice(): ReactElement | null {
  const words = useWords();
  const { error } = useStorageError();
  const [dismissed, setDismissed] = useState<typeof error>();
  if (!error || error === dismissed) return null;

  function dismiss(): void {
    setDismissed(error);
    focusGame();
  }

  return (
    <p role="alert" className="notice">
      {words.storage[error]}
      <button className="round" aria-label={words.close} onClick={dismiss}>
        <Icon name="close" />
      </button>
    </p>
  );
}

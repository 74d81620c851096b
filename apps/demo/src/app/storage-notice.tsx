import { useState, type ReactElement } from 'react';
import { focusGame } from '../controls/focus-game';
import { Icon } from '../controls/icon';
import { useStorageTrouble } from '../storage/guarded-storage';
import { useWords } from '../words/use-words';

export function StorageNotice(): ReactElement | null {
  const words = useWords();
  const { trouble } = useStorageTrouble();
  const [dismissed, setDismissed] = useState<typeof trouble>();
  if (!trouble || trouble === dismissed) return null;

  function dismiss(): void {
    setDismissed(trouble);
    focusGame();
  }

  return (
    <p role="alert" className="notice">
      {words.storage[trouble]}
      <button className="round" aria-label={words.close} onClick={dismiss}>
        <Icon name="close" />
      </button>
    </p>
  );
}

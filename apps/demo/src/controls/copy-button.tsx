import { useEffect, useState, type ReactElement } from 'react';
import { useWords } from '../words/use-words';
import { focusGame } from './focus-game';
import { Icon } from './icon';

const CONFIRM_MS = 2500;

interface CopyButtonProps {
  text: string;
  children: string;
}

/** Copies text. If the clipboard is unavailable, as on plain HTTP, it shows the text instead. */
export function CopyButton({ text, children }: CopyButtonProps): ReactElement {
  const words = useWords();
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();

  useEffect(() => {
    if (outcome !== 'copied') return;
    const timer = setTimeout(() => setOutcome(undefined), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    focusGame();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      setOutcome('refused');
    }
  }

  return (
    <>
      <button className="button" onClick={copy}>
        <Icon name={outcome === 'copied' ? 'done' : 'copy'} />
        <span aria-live="polite">{outcome === 'copied' ? words.copied : children}</span>
      </button>
      {outcome === 'refused' && (
        <label className="copy-by-hand">
          {words.copyByHand}
          <textarea readOnly autoFocus rows={2} value={text} onFocus={(e) => e.target.select()} />
        </label>
      )}
    </>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../words/use-words';
import { focusGame } from './focus-game';
import { Icon } from './icon';

interface NoticeProps {
  kind: 'storage' | 'update' | 'crash';
  /** Adds a close button. */
  onDismiss?: () => void;
  children: ReactNode;
}

/** A message at the top of the page. */
export function Notice({ kind, onDismiss, children }: NoticeProps): ReactElement {
  const words = useWords();

  function dismiss(): void {
    onDismiss!();
    focusGame();
  }

  return (
    <p role={kind === 'update' ? 'status' : 'alert'} className="notice" data-kind={kind}>
      {children}
      {onDismiss && (
        <button className="round" aria-label={words.close} onClick={dismiss}>
          <Icon name="close" />
        </button>
      )}
    </p>
  );
}

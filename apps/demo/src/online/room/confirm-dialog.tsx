import { useEffect, useId, useRef, type ReactElement } from 'react';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';

/** A question to ask before something that can't be undone. */
export interface Confirmation {
  question: string;
  /** The text of the button that goes ahead. */
  action: string;
  onConfirm: () => void;
}

interface ConfirmDialogProps extends Confirmation {
  onClose: () => void;
}

/** `window.confirm` would stop the page, and with it the game and the connection. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { question, action, onConfirm, onClose } = props;
  const words = useWords(ONLINE_WORDS);
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current!.showModal(), []);

  function confirm(): void {
    dialog.current!.close();
    onConfirm();
  }

  return (
    <dialog ref={dialog} className="card confirm" aria-labelledby={id} onClose={onClose}>
      <p id={id}>{question}</p>
      <div className="actions">
        <button className="button" onClick={() => dialog.current!.close()}>
          {words.cancel}
        </button>
        <button className="button primary" onClick={confirm}>
          {action}
        </button>
      </div>
    </dialog>
  );
}

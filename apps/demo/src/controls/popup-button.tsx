import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { create } from 'zustand';
import { useNavigation } from '../navigation/navigation';
import { useWords } from '../words/use-words';
import { focusGame } from './focus-game';
import { Icon } from './icon';

const usePopupStore = create(() => ({ isOpen: false }));

/** Whether a panel or a popup is open over the game. */
export function useIsGameCovered(): boolean {
  const hasPanel = useNavigation(({ panel }) => !!panel);
  return usePopupStore().isOpen || hasPanel;
}

interface PopupProps {
  label: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog and not a popover: the tap that closes a popover also reaches the game behind it. */
function Popup({ label, onClose, children }: PopupProps): ReactElement {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);

  useEffect(() => {
    dialog.current!.showModal();
    usePopupStore.setState({ isOpen: true });
    return () => {
      usePopupStore.setState({ isOpen: false });
      focusGame();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className="card popup"
      aria-label={label}
      onCancel={onClose}
      onClose={onClose}
      onClick={({ target }) => (target as Element).closest('button, textarea') || onClose()}
    >
      <button className="round" aria-label={words.close} onClick={onClose}>
        <Icon name="close" />
      </button>
      {children}
    </dialog>
  );
}

interface PopupButtonProps {
  className?: string;
  label: string;
  /** Shown in the button, after the label. */
  badge?: ReactNode;
  children: ReactNode;
}

/** A button that shows its children in a popup. A tap anywhere or Escape closes it. */
export function PopupButton({ className, label, badge, children }: PopupButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className={className} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label} {badge}
      </button>
      {isOpen && (
        <Popup label={label} onClose={() => setOpen(false)}>
          {children}
        </Popup>
      )}
    </>
  );
}

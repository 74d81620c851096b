import { useState, type ReactElement } from 'react';
import { Notice } from '../controls/notice';
import { useWords } from '../words/use-words';
import { reloadWithUpdate, useUpdateStatus } from './updates';

/** Offers the new version if there is one, and otherwise a reload after a failure. */
export function ReloadPrompt(): ReactElement {
  const words = useWords();
  const { isReady } = useUpdateStatus();
  return (
    <>
      {isReady ? words.updateReady : words.crashed}
      <button className="button" onClick={reloadWithUpdate}>
        {isReady ? words.update : words.reload}
      </button>
    </>
  );
}

/** `page.css` hides this notice during a game. */
export function UpdateNotice(): ReactElement | null {
  const status = useUpdateStatus();
  // Each new update or failure is a new object, so it is shown even if an earlier one was dismissed.
  const [dismissed, setDismissed] = useState<typeof status>();
  if (status === dismissed || !(status.isReady || status.hasLoadFailed)) return null;
  return (
    <Notice kind="update" onDismiss={() => setDismissed(status)}>
      <ReloadPrompt />
    </Notice>
  );
}

import { useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { focusGame } from '../controls/focus-game';
import { useTheme } from '../theme/use-theme';
import { useWords } from '../words/use-words';
import type { GifRequest } from './gif-worker';
import { shareOrDownload } from './share-or-download';

/**
 * A button that saves the end of a replay as an animated GIF. Pressing it again cancels. If the
 * player goes on to another game or page, the GIF is still saved.
 */
export function GifButton({ replay, theme }: GifRequest): ReactElement {
  const words = useWords();
  const chosenTheme = useTheme();
  const [percent, setPercent] = useState<number>();
  const [hasFailed, setHasFailed] = useState(false);
  const job = useRef<AbortController>(undefined);

  async function saveOrCancel({ currentTarget, detail }: MouseEvent): Promise<void> {
    // The second click of a double-click must not cancel what the first began.
    if (detail > 1) return;
    if (job.current) return job.current.abort();
    job.current = new AbortController();
    const { signal } = job.current;
    setHasFailed(false);
    setPercent(0);
    try {
      const { makeGif } = await import('./make-gif');
      const showProgress = (fraction: number): void => setPercent(Math.floor(100 * fraction));
      const gif = await makeGif({ replay, theme: theme ?? chosenTheme }, showProgress, signal);
      void shareOrDownload(new File([gif], 'snake.gif', { type: gif.type }));
    } catch {
      setHasFailed(!signal.aborted);
    }
    job.current = undefined;
    setPercent(undefined);
    if (document.activeElement === currentTarget) focusGame();
  }

  const isBusy = percent !== undefined;
  const name = isBusy ? words.cancelGif(percent) : words.saveGif;
  return (
    <>
      <button className="button" aria-label={name} title={name} onClick={saveOrCancel}>
        {isBusy ? `✕ ${percent}%` : 'GIF'}
      </button>
      {hasFailed && (
        <p role="alert" className="explanation">
          {words.noPicture}
        </p>
      )}
    </>
  );
}

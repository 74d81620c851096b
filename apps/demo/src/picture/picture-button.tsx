import { useState, type ReactElement } from 'react';
import { focusGame } from '../controls/focus-game';
import { Icon } from '../controls/icon';
import { useTheme } from '../theme/use-theme';
import type { Setup } from '../rules/setup';
import type { FinishedGame } from '../recording/finished-game';
import { useEngine } from '../twists/use-engine';
import { useWords } from '../words/use-words';

/** A button that saves or shares an image of a result. */
export function PictureButton({
  finished,
  setup,
}: {
  finished: FinishedGame;
  setup?: Setup;
}): ReactElement {
  const words = useWords();
  const theme = useTheme();
  const engine = useEngine();
  const [progress, setProgress] = useState<'busy' | 'failed'>();

  async function share(): Promise<void> {
    focusGame();
    if (progress === 'busy') return;
    setProgress('busy');
    try {
      const { shareResultImage } = await import('./share-result-image');
      await shareResultImage(finished, setup, words, { theme, engine });
      setProgress(undefined);
    } catch {
      setProgress('failed');
    }
  }

  return (
    <>
      <button className="button picture-button" onClick={share}>
        <Icon name="picture" />
        <span>{words.picture}</span>
      </button>
      {progress === 'failed' && (
        <p role="alert" className="explanation">
          {words.noPicture}
        </p>
      )}
    </>
  );
}

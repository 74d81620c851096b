import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { CLASSIC_LINK, formatGameRoute, type GameRoute } from '../links/link';
import { GameLink } from '../navigation/game-link';
import { toOptions } from '../rules/options';
import { useEngine } from '../twists/use-engine';
import { useWords } from '../words/use-words';
import { canSetUpWithin, type GameSource } from './set-up-work';

/** Work, in plain ticks, that nobody notices: a few hundredths of a second. */
const INSTANT_WORK = 30_000;

/** The links that the player has agreed to open, so that Back doesn't ask again. */
const acceptedLinks = new Set<string>();

type Phase = 'measuring' | 'asking' | 'opening' | 'open';

function getGameSource({ setup, race, replay = race }: GameRoute): GameSource {
  return replay ? { replay } : { options: toOptions(setup) };
}

/** Tries the set-up in a worker. Returns a function that cancels it. */
function measureInWorker(source: GameSource, onResult: (isShort: boolean) => void): () => void {
  const worker = new Worker(new URL('./set-up-work-worker.ts', import.meta.url), {
    type: 'module',
  });
  worker.onmessage = ({ data }: MessageEvent<boolean>) => onResult(data);
  worker.onerror = () => onResult(false);
  worker.postMessage(source);
  return () => worker.terminate();
}

/** Calls back once the browser has painted. Returns a function that cancels the call. */
function afterPaint(callback: () => void): () => void {
  let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(callback)));
  return () => cancelAnimationFrame(frame);
}

interface ExpensiveGameGateProps {
  route: GameRoute;
  children: ReactNode;
}

/**
 * Setting up a game is one synchronous call, which can take seconds on a huge board. This shows
 * progress before a slow set-up, and asks before one that would freeze the page.
 */
export function ExpensiveGameGate({ route, children }: ExpensiveGameGateProps): ReactElement {
  const words = useWords();
  const engine = useEngine();
  const [phase, setPhase] = useState<Phase>(() => {
    if (canSetUpWithin(INSTANT_WORK, getGameSource(route), engine)) return 'open';
    return acceptedLinks.has(formatGameRoute(route)) ? 'opening' : 'measuring';
  });

  useEffect(() => {
    if (phase === 'opening') return afterPaint(() => setPhase('open'));
    if (phase !== 'measuring') return;
    return measureInWorker(getGameSource(route), (isShort) =>
      setPhase(isShort ? 'opening' : 'asking'),
    );
  }, [phase, route]);

  function accept(): void {
    acceptedLinks.add(formatGameRoute(route));
    setPhase('opening');
  }

  if (phase === 'open') return <>{children}</>;
  return (
    <section className="card message" aria-live="polite">
      <h2>{phase === 'asking' ? words.expensiveGame : words.settingUp}</h2>
      {phase === 'asking' ? (
        <>
          <p>{words.expensiveGameHint}</p>
          <button className="button primary" onClick={accept}>
            {words.openAnyway}
          </button>
        </>
      ) : (
        <progress aria-label={words.settingUp} />
      )}
      <GameLink className="button" to={CLASSIC_LINK}>
        {words.normalGame}
      </GameLink>
    </section>
  );
}

import type { ReactElement } from 'react';
import { useKeyLayout } from '../../controls/use-key-layout';
import { useKeyTable } from '../../play/board-with-preferences';
import { getKeyLabel, DEFAULT_KEY_TABLE } from '../../rules/keys';
import { isTouchScreen } from '../../storage/preferences';
import { useWords } from '../../words/use-words';
import { CAMPAIGN_WORDS } from '../words/campaign-words';
import './steering-hint.css';

/** A pointing hand, between two arrows. */
const FINGER =
  'M10 15V6a1.5 1.5 0 0 1 3 0v6l5 1.5q1.5.5 1 2.5l-1.5 6H10l-4-6q0-2.5 4 0M5 3 3 5l2 2M18 3l2 2-2 2';

/** Shows a new player how to steer, with their own keys or by swiping. */
export function SteeringHint(): ReactElement {
  const words = useWords(CAMPAIGN_WORDS);
  const layout = useKeyLayout();
  const [keys] = useKeyTable(1) ?? DEFAULT_KEY_TABLE;
  const isTouch = isTouchScreen();
  return (
    <p className="card steering-hint">
      {isTouch ? (
        <svg className="icon finger" viewBox="0 0 24 24" aria-hidden>
          <path d={FINGER} />
        </svg>
      ) : (
        <span className="keycaps">
          {keys!.map((code) => (
            <kbd key={code}>{getKeyLabel(code, layout)}</kbd>
          ))}
        </span>
      )}
      <b>{isTouch ? words.coachSwipe : words.coachKeys}</b>
    </p>
  );
}

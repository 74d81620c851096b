import type { ReactElement } from 'react';
import { useKeyLayout } from '../../controls/use-key-layout';
import { useKeyTable } from '../../play/personal-board';
import { nameKey, USUAL_KEYS } from '../../rules/keys';
import { isTouchScreen } from '../../storage/preferences';
import { useCampaignWords } from '../words/use-campaign-words';
import './coach.css';

/** Shows how to steer, with the person's own keys or a finger. */
export function Coach(): ReactElement {
  const words = useCampaignWords();
  const layout = useKeyLayout();
  const [keys] = useKeyTable(1) ?? USUAL_KEYS;
  const isTouch = isTouchScreen();
  return (
    <p className="card coach">
      {isTouch ? (
        <span className="finger" />
      ) : (
        <span className="keycaps">
          {keys!.map((code) => (
            <kbd key={code}>{nameKey(code, layout)}</kbd>
          ))}
        </span>
      )}
      <b>{isTouch ? words.coachSwipe : words.coachKeys}</b>
    </p>
  );
}

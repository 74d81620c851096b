import { selectHasEnded, selectHead } from '@snake/core';
import type { CSSProperties, ReactElement } from 'react';
import { useStore } from 'zustand';
import type { BasicLabels } from '../labels/basic-english';
import { describeStatus } from './describe-game';
import { MiniButton } from './mini-button';
import type { MiniStore } from './mini-store';

interface MiniScreenProps {
  store: MiniStore;
  labels: BasicLabels;
  /** The text that tells the player how to start. */
  prompt: string;
}

const CARD_STYLE: CSSProperties = {
  position: 'absolute',
  insetInline: 0,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '.4em 1em',
  width: 'fit-content',
  maxWidth: '94%',
  boxSizing: 'border-box',
  margin: 'auto',
  padding: 'min(.6em,3cqh) min(1em,3cqw)',
  border: '1px solid',
  borderRadius: '.8em',
  // The page's background is unknown, so this is white under dark text and black under light text.
  // Text of middle lightness may be on either, so the card is then clear, and shows the page.
  background:
    'var(--snake-panel,lch(from currentColor calc((55 - l)*99) 0 0/calc(max(55 - l,l - 55)/40 - .4)))',
  backdropFilter: 'blur(32px)',
  fontSize: 'clamp(11px,min(3.6cqw,9cqh),17px)',
};

const BUTTON_STYLE: CSSProperties = {
  minHeight: 'clamp(24px,18cqh,40px)',
  padding: '0 min(1.1em,6cqw)',
  border: '2px solid',
};

/** The card that is shown while the game is ready, paused or over. It keeps clear of the head. */
export function MiniScreen({ store, labels, prompt }: MiniScreenProps): ReactElement {
  const state = useStore(store, ({ state }) => state);
  const [headline, reason] = describeStatus(state, labels, prompt);
  const edge = selectHead(state).y < state.options.rows / 2 ? 'bottom' : 'top';

  return (
    <div data-snake-screen="" style={{ ...CARD_STYLE, [edge]: '5cqh' }}>
      {/* On a narrow board the text wraps before the button does, which keeps the card low. */}
      <div data-snake-message="" style={{ flex: '4em', maxWidth: 'max-content' }}>
        <div>{headline}</div>
        <div style={{ fontSize: '.85em', fontWeight: 400 }}>{reason}</div>
      </div>
      <MiniButton store={store} command="start" style={BUTTON_STYLE}>
        {selectHasEnded(state)
          ? labels.restart
          : state.status === 'ready'
            ? labels.start
            : labels.resume}
      </MiniButton>
    </div>
  );
}

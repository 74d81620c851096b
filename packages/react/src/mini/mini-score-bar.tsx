import { selectLives, selectScore, type Status } from '@snake/core';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { BasicLabels } from '../labels/basic-english';
import { formatSeconds, getDisplayedSeconds } from '../players/displayed-time';
import { MiniButton } from './mini-button';
import type { MiniStore } from './mini-store';

export const BAR_HEIGHT = 40;

interface MiniScoreBarProps {
  store: MiniStore;
  labels: BasicLabels;
  status: Status;
}

/** The score and the best, the lives and the time if the rules have them, and a pause button. */
export function MiniScoreBar({ store, labels, status }: MiniScoreBarProps): ReactElement {
  const stats = {
    score: useStore(store, ({ state }) => selectScore(state)),
    best: useStore(store, ({ best }) => best),
    lives: useStore(store, ({ state }) => state.options.lives && selectLives(state)),
    time: useStore(
      store,
      ({ state }) => state.options.timeLimitMs && formatSeconds(getDisplayedSeconds(state)),
    ),
  };

  return (
    <div
      data-snake-score-bar=""
      style={{ display: 'flex', alignItems: 'center', height: BAR_HEIGHT }}
    >
      <div
        style={{
          display: 'flex',
          flexWrap: 'wrap',
          flex: 1,
          columnGap: '1em',
          fontSize: 'min(15px,7cqw)',
        }}
      >
        {(Object.keys(stats) as (keyof typeof stats)[]).map(
          (name) =>
            stats[name] !== undefined && <span key={name}>{`${labels[name]} ${stats[name]}`}</span>,
        )}
      </div>
      <MiniButton
        store={store}
        command="pause"
        aria-label={labels.pause}
        style={{
          flex: 'none',
          width: BAR_HEIGHT,
          height: BAR_HEIGHT,
          visibility: status === 'playing' ? 'inherit' : 'hidden',
        }}
      >
        <div
          style={{
            boxSizing: 'border-box',
            width: 12,
            height: 14,
            margin: 'auto',
            borderInline: '4px solid',
          }}
        />
      </MiniButton>
    </div>
  );
}

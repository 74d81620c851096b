import { useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { BoardLabels, ReplayLabels } from '../labels/labels';
import type { Playback } from '../replay/playback';
import { cssColor, type ResolvedTheme } from '../themes/theme';
import { Button, focusRoot, PAUSE_ICON, PLAY_ICON } from './button';
import { BAR_STYLE } from './snake-score-bar';
import { useDefaultStyle, usePartStyle } from './styling';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];

interface ReplayControlsProps {
  playback: Playback;
  labels: BoardLabels & ReplayLabels;
  theme: ResolvedTheme;
}

/** Play, step, seek and speed. They are native controls, for keyboards and screen readers. */
export function ReplayControls({ playback, labels, theme }: ReplayControlsProps): ReactElement {
  const { state, isPlaying, speed, lastTick } = useStore(playback);
  const { tick } = state;
  const isByPointer = useRef(false);
  const defaultStyle = useDefaultStyle();
  const part = usePartStyle('bar', { ...BAR_STYLE, gap: '0 2px', paddingInline: '4px 10px' }, {});
  return (
    <div dir="ltr" {...part}>
      <Button
        aria-label={isPlaying ? labels.pause : labels.start}
        icon={isPlaying ? PAUSE_ICON : PLAY_ICON}
        onClick={playback.toggle}
      />
      <Button
        aria-label={labels.stepBack}
        icon="M7 7v10M17 7l-6 5 6 5"
        onClick={() => playback.seek(tick - 1)}
      />
      <Button
        aria-label={labels.stepForward}
        icon="M17 7v10M7 7l6 5-6 5"
        onClick={() => playback.seek(tick + 1)}
      />
      <input
        type="range"
        aria-label={labels.position}
        min={0}
        max={lastTick}
        value={tick}
        onChange={(event) => playback.seek(Number(event.target.value))}
        style={defaultStyle({
          all: 'revert',
          flex: '1 1 60px',
          width: 0,
          height: 28,
          margin: '0 8px',
          accentColor: cssColor(theme, 'text'),
        })}
      />
      <select
        aria-label={labels.speed}
        value={speed}
        onPointerDown={() => (isByPointer.current = true)}
        onKeyDown={() => (isByPointer.current = false)}
        onChange={({ currentTarget }) => {
          playback.setSpeed(Number(currentTarget.value));
          if (isByPointer.current) focusRoot(currentTarget);
        }}
        style={defaultStyle({
          all: 'revert',
          minWidth: 0,
          height: 28,
          border: '1px solid',
          borderRadius: 6,
          background: cssColor(theme, 'panel'),
          color: 'inherit',
          font: 'inherit',
        })}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
    </div>
  );
}

import type { CSSProperties, HTMLAttributes, MouseEvent, ReactElement } from 'react';
import { useIsomorphicLayoutEffect } from '../hooks/use-isomorphic-layout-effect';
import { runCommand } from '../input/commands';
import { getMainPlayer } from '../players/players';
import { focusBoard } from '../store/board-elements';
import { PRESET_DISPLAY_DEFAULTS } from '../themes/preset-defaults';
import { useBoard } from './board-context';
import { Button, PAUSE_ICON, PLAY_ICON } from './button';
import { StatList } from './stat-list';
import { usePartStyle } from './styling';

const SPEAKER_ICON = 'M3 10v4h3l5 4V6l-5 4z';

export const BAR_STYLE: CSSProperties = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  flex: 'none',
  gap: '0 16px',
  minHeight: 44,
  paddingInline: 'min(14px,10%) 4px',
  overflowWrap: 'anywhere',
  fontVariantNumeric: 'tabular-nums',
};

const STAT_LIST_STYLE: CSSProperties = {
  ...BAR_STYLE,
  // The stats wrap first. The buttons move below them only when a single word doesn't fit.
  flex: '1 1 4em',
  minWidth: 0,
  // Two lines of stats fit in the bar's minimum height, so the field doesn't move when they wrap.
  gap: '0 14px',
  minHeight: 0,
  paddingInline: 0,
  paddingBlock: 3,
};

/**
 * The part of a `<SnakeBoard>` with the stats, and the pause and mute buttons. With several snakes
 * it shows each one's score. Its children go before the buttons.
 *
 * @example
 * <SnakeBoard stats={['score', 'best']}>
 *   <SnakeField />
 *   <SnakeScoreBar />
 * </SnakeBoard>
 */
export function SnakeScoreBar(props: HTMLAttributes<HTMLDivElement>): ReactElement {
  const { children, ...rest } = props;
  const board = useBoard('SnakeScoreBar');
  const { store, status, countdown, options, standings, humans, summary, can } = board;
  const { appearance, labels, stats, mute, registerScoreBar } = board;
  useIsomorphicLayoutEffect(() => registerScoreBar?.(), [registerScoreBar]);
  const part = usePartStyle('bar', { ...BAR_STYLE, justifyContent: 'end', gap: 0 }, rest);
  const preset = PRESET_DISPLAY_DEFAULTS[options.preset];
  const isPaused = status === 'paused' && !countdown;
  const isInProgress = status === 'paused' || status === 'playing' || countdown > 0;

  function togglePause({ currentTarget }: MouseEvent): void {
    runCommand(store, 'pause');
    if (isPaused && humans.length) focusBoard(store, currentTarget);
  }

  const content = (
    <>
      <StatList
        {...{ options, stats, labels }}
        source={store}
        scoreboard={board}
        theme={appearance.theme}
        defaultStats={preset?.stats ?? ['score', 'length']}
        values={{
          ...summary,
          score: String(summary.score).padStart(preset?.digits ?? 1, '0'),
          lives: standings[getMainPlayer(humans)]!.lives,
        }}
      />
      {children}
    </>
  );

  return (
    <div {...rest} {...part} data-snake-score-bar="">
      {appearance.unstyled ? content : <div style={STAT_LIST_STYLE}>{content}</div>}
      {mute && (
        <Button
          aria-label={labels.mute}
          aria-pressed={mute.isMuted}
          icon={SPEAKER_ICON + (mute.isMuted ? 'M16 9l5 6m0-6-5 6' : 'M16 8q4 4 0 8')}
          onClick={mute.toggle}
        />
      )}
      {can.pause && (
        <Button
          aria-label={labels.pause}
          aria-pressed={isPaused}
          icon={isPaused ? PLAY_ICON : PAUSE_ICON}
          onClick={togglePause}
          style={{ visibility: isInProgress ? 'inherit' : 'hidden' }}
        />
      )}
    </div>
  );
}

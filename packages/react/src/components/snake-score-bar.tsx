import type { CSSProperties, HTMLAttributes, MouseEvent, ReactElement } from 'react';
import { useCommitEffect } from '../hooks/use-commit-effect';
import { obey } from '../input/commands';
import { focusBoard } from '../store/boards';
import { PRESET_LOOKS } from '../themes/preset-looks';
import { useBoard } from './board-context';
import { Button, PAUSE_ICON, PLAY_ICON } from './button';
import { Figures } from './figures';
import { usePart } from './styling';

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

const FIGURES_STYLE: CSSProperties = {
  ...BAR_STYLE,
  // The figures wrap first. The buttons go below them only when a word has no room.
  flex: '1 1 4em',
  minWidth: 0,
  // Two lines of figures are no taller than one, so the field stays put when a number grows.
  gap: '0 14px',
  minHeight: 0,
  paddingInline: 0,
  paddingBlock: 3,
};

/**
 * The part of a `<SnakeBoard>` with the figures, and the pause and mute buttons. With several
 * snakes it shows each one's score. Its children go before the buttons.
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
  const { store, status, count, options, standings, people, figures, can } = board;
  const { look, labels, stats, mute, addBar } = board;
  useCommitEffect(() => addBar?.(), [addBar]);
  const part = usePart('bar', { ...BAR_STYLE, justifyContent: 'end', gap: 0 }, rest);
  const preset = PRESET_LOOKS[options.preset];
  const isPaused = status === 'paused' && !count;
  const isUnderWay = status === 'paused' || status === 'playing' || count > 0;

  function togglePause({ currentTarget }: MouseEvent): void {
    obey(store, 'pause');
    if (isPaused && people.length) focusBoard(store, currentTarget);
  }

  const content = (
    <>
      <Figures
        {...{ options, stats, labels }}
        source={store}
        contest={board}
        theme={look.theme}
        usual={preset?.stats ?? ['score', 'length']}
        values={{
          length: figures.length,
          eaten: figures.eaten,
          best: figures.best,
          score: String(figures.score).padStart(preset?.digits ?? 1, '0'),
          lives: standings[people[0] ?? 0]!.lives,
        }}
      />
      {children}
    </>
  );

  return (
    <div {...rest} {...part} data-snake-score-bar="">
      {look.unstyled ? content : <div style={FIGURES_STYLE}>{content}</div>}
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
          style={{ visibility: isUnderWay ? 'inherit' : 'hidden' }}
        />
      )}
    </div>
  );
}

import type { CSSProperties, HTMLAttributes, ReactElement } from 'react';
import { scoresOf } from '../players/players';
import { PRESET_LOOKS } from '../themes/preset-looks';
import { useBoard } from './board-context';
import { Button, PAUSE_ICON, PLAY_ICON } from './button';
import { PlayerScore } from './player-score';

const SPEAKER_ICON = 'M3 10v4h3l5 4V6l-5 4z';

export const BAR_STYLE: CSSProperties = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  flex: 'none',
  gap: '0 16px',
  minHeight: 44,
  paddingInline: '14px 4px',
  fontVariantNumeric: 'tabular-nums',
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
  const { style, children, ...rest } = props;
  const { game, state, summary, look, labels, stats, mute } = useBoard('SnakeScoreBar');
  const preset = PRESET_LOOKS[state.options.preset];
  const players = scoresOf(state);
  const isAlone = players.length === 1;
  const shown = stats ?? (isAlone ? (preset?.stats ?? ['score', 'length']) : []);
  const isPaused = state.status === 'paused';
  const canPause = isPaused || state.status === 'playing';

  return (
    <div
      {...rest}
      data-snake-score-bar=""
      style={{ ...BAR_STYLE, flexWrap: 'nowrap', gap: 0, ...style }}
    >
      <div
        style={{
          ...BAR_STYLE,
          flex: 'auto',
          gap: '4px 16px',
          minHeight: 0,
          paddingInline: 0,
          paddingBlock: 4,
        }}
      >
        {!isAlone &&
          players.map((entry) => (
            <PlayerScore key={entry.player} {...entry} theme={look.theme} labels={labels} />
          ))}
        {shown.map((stat) => (
          <span key={stat} data-stat={stat}>
            {labels[stat]}{' '}
            {`${summary[stat]}`.padStart((stat === 'score' && preset?.digits) || 1, '0')}
          </span>
        ))}
        {children}
      </div>
      {mute && (
        <Button
          aria-label={labels.mute}
          aria-pressed={mute.isMuted}
          icon={SPEAKER_ICON + (mute.isMuted ? 'M16 9l5 6m0-6-5 6' : 'M16 8q4 4 0 8')}
          onClick={mute.toggle}
        />
      )}
      <Button
        aria-label={labels.pause}
        aria-pressed={isPaused}
        icon={isPaused ? PLAY_ICON : PAUSE_ICON}
        onClick={isPaused ? game.resume : game.pause}
        style={{ visibility: canPause ? 'inherit' : 'hidden' }}
      />
    </div>
  );
}

import type { CSSProperties, HTMLAttributes, MouseEvent, ReactElement } from 'react';
import { obey } from '../input/commands';
import { focusBoard } from '../store/boards';
import { PRESET_LOOKS } from '../themes/preset-looks';
import { useBoard } from './board-context';
import { Button, PAUSE_ICON, PLAY_ICON } from './button';
import { Figure } from './figure';
import { PlayerScore } from './player-score';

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
  const board = useBoard('SnakeScoreBar');
  const { store, status, options, standings, people, figures, can } = board;
  const { look, labels, stats, mute } = board;
  const preset = PRESET_LOOKS[options.preset];
  const isAlone = standings.length === 1;
  const shown = stats ?? (isAlone ? (preset?.stats ?? ['score', 'length']) : []);
  const isPaused = status === 'paused';
  const isUnderWay = isPaused || status === 'playing';

  function togglePause({ currentTarget }: MouseEvent): void {
    obey(store, 'pause');
    if (isPaused && people.length) focusBoard(store, currentTarget);
  }

  return (
    <div
      {...rest}
      data-snake-score-bar=""
      style={{ ...BAR_STYLE, justifyContent: 'end', gap: 0, ...style }}
    >
      <div
        style={{
          ...BAR_STYLE,
          // The figures wrap first. The buttons go below them only when a word has no room.
          flex: '1 1 4em',
          minWidth: 0,
          gap: '4px 16px',
          minHeight: 0,
          paddingInline: 0,
          paddingBlock: 4,
        }}
      >
        {!isAlone &&
          standings.map(({ player }) => (
            <PlayerScore
              key={player}
              contest={board}
              player={player}
              theme={look.theme}
              labels={labels}
            />
          ))}
        {shown.map((stat) => (
          <Figure
            key={stat}
            stat={stat}
            label={labels[stat]}
            value={figures[stat]}
            digits={stat === 'score' ? preset?.digits : undefined}
          />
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

import type { ReactElement } from 'react';
import { namePlayer, type BoardLabels } from '../labels/labels';
import type { PlayerStanding } from '../players/players';
import { cssColor, MARKINGS, playerColor, type FullTheme } from '../themes/theme';

interface PlayerScoreProps extends PlayerStanding {
  theme: FullTheme;
  labels: BoardLabels;
}

/** One of several players' scores, beside a patch of that snake's skin. */
export function PlayerScore(props: PlayerScoreProps): ReactElement {
  const { player, score, isOut, theme, labels } = props;
  const name = namePlayer(labels, player);
  return (
    <span data-player={player} title={name}>
      <span
        role="img"
        aria-label={name}
        style={{
          padding: '0 6px 1px',
          borderRadius: 10,
          background: cssColor(theme, playerColor(player)),
          color: cssColor(theme, 'background'),
        }}
      >
        {MARKINGS[player]}
      </span>{' '}
      <span aria-hidden style={{ fontSize: '.8em' }}>
        {player + 1}:
      </span>{' '}
      <span style={{ textDecoration: isOut ? 'line-through' : 'none' }}>{score}</span>
    </span>
  );
}

import type { ReactElement } from 'react';
import type { BoardLabels } from '../labels/labels';
import { namePlayer } from '../labels/outcome';
import { isYou, type Contest } from '../players/standings';
import { cssColor, MARKINGS, playerColor, type FullTheme } from '../themes/theme';
import { UNSELECTABLE } from './button';

interface PlayerScoreProps {
  contest: Contest;
  player: number;
  theme: FullTheme;
  labels: BoardLabels;
}

/** One of several players' scores, beside a patch of that snake's skin. */
export function PlayerScore(props: PlayerScoreProps): ReactElement {
  const { contest, player, theme, labels } = props;
  const { score, isOut } = contest.standings[player]!;
  const name = namePlayer(contest, player, labels);
  return (
    <span data-player={player} title={name} style={UNSELECTABLE}>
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
        {`${isYou(contest, player) ? name : player + 1}:`}
      </span>{' '}
      <span style={{ textDecoration: isOut ? 'line-through' : 'none' }}>{score}</span>
    </span>
  );
}

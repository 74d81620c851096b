import type { CSSProperties, ReactElement } from 'react';
import { fill, type BoardLabels } from '../labels/labels';
import { namePlayer } from '../labels/outcome';
import { isYou, type Contest } from '../players/standings';
import { cssColor, MARKINGS, playerColor, type FullTheme } from '../themes/theme';
import { FIGURE_STYLE } from './figure';
import { StatIcon } from './stat-icon';
import { useOwnStyle, usePart } from './styling';

/** More players than this go by their short names, so that a phone's bar has room for them. */
const MAX_FULL_NAMES = 2;

const NAME_STYLE: CSSProperties = {
  fontSize: '.85em',
  fontWeight: 400,
  maxWidth: '7em',
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
};

interface PlayerScoreProps {
  contest: Contest;
  player: number;
  showsLives: boolean;
  theme: FullTheme;
  labels: BoardLabels;
}

/** One of several players: a patch of that snake's skin, a name, a score and any lives. */
export function PlayerScore(props: PlayerScoreProps): ReactElement {
  const { contest, player, showsLives, theme, labels } = props;
  const { score, lives, isOut } = contest.standings[player]!;
  const own = useOwnStyle();
  const name = namePlayer(contest, player, labels);
  const isNamed = isYou(contest, player) || contest.names?.[player];
  const isShort = contest.standings.length > MAX_FULL_NAMES && !isNamed;
  const color = cssColor(theme, playerColor(player));
  const part = usePart(
    'stat',
    { ...FIGURE_STYLE, flexWrap: 'wrap', gap: '0 4px', paddingBlock: 2 },
    { style: { '--snake-player': color } as CSSProperties },
  );
  return (
    <span data-player={player} data-out={isOut ? '' : undefined} title={name} {...part}>
      <span
        role="img"
        aria-label={name}
        style={own({
          padding: '0 6px 1px',
          borderRadius: 10,
          background: color,
          color: cssColor(theme, 'background'),
        })}
      >
        {MARKINGS[player]}
      </span>{' '}
      <span aria-hidden style={own(NAME_STYLE)}>
        {isShort ? fill(labels.playerShort, { number: player + 1 }) : name}
      </span>{' '}
      <StatIcon stat="score" theme={theme} />
      <span style={own({ textDecoration: isOut ? 'line-through' : 'none' })}>{score}</span>{' '}
      {showsLives && (
        <span
          data-lives={lives}
          role="img"
          aria-label={`${labels.lives} ${lives}`}
          style={own(FIGURE_STYLE)}
        >
          <StatIcon stat="lives" theme={theme} />
          <span>{lives}</span>
        </span>
      )}
    </span>
  );
}

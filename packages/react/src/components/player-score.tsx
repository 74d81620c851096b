import type { CSSProperties, ReactElement } from 'react';
import { formatLabel, type BoardLabels } from '../labels/labels';
import { getPlayerNameOrYou } from '../labels/describe-outcome';
import { isYou, type Scoreboard } from '../players/scoreboard';
import { cssColor, PLAYER_SYMBOLS, playerColorName, type ResolvedTheme } from '../themes/theme';
import { STAT_STYLE } from './stat-display';
import { StatIcon } from './stat-icon';
import { useDefaultStyle, usePartStyle } from './styling';

/** With more players than this, short names are used, so that the bar fits on a phone. */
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
  scoreboard: Scoreboard;
  player: number;
  showsLives: boolean;
  theme: ResolvedTheme;
  labels: BoardLabels;
}

/** One player's entry in the score bar: colour and marking, name, score and lives. */
export function PlayerScore(props: PlayerScoreProps): ReactElement {
  const { scoreboard, player, showsLives, theme, labels } = props;
  const { score, lives, isOut } = scoreboard.standings[player]!;
  const defaultStyle = useDefaultStyle();
  const name = getPlayerNameOrYou(scoreboard, player, labels);
  const isNamed = isYou(scoreboard, player) || scoreboard.names?.[player];
  const isShort = scoreboard.standings.length > MAX_FULL_NAMES && !isNamed;
  const color = cssColor(theme, playerColorName(player));
  const part = usePartStyle(
    'stat',
    { ...STAT_STYLE, flexWrap: 'wrap', gap: '0 4px', paddingBlock: 2 },
    { style: { '--snake-player': color } as CSSProperties },
  );
  return (
    <span data-player={player} data-out={isOut ? '' : undefined} title={name} {...part}>
      <span
        role="img"
        aria-label={name}
        style={defaultStyle({
          padding: '0 6px 1px',
          borderRadius: 10,
          background: color,
          color: cssColor(theme, 'background'),
        })}
      >
        {PLAYER_SYMBOLS[player]}
      </span>{' '}
      <span aria-hidden style={defaultStyle(NAME_STYLE)}>
        {isShort ? formatLabel(labels.playerShort, { number: player + 1 }) : name}
      </span>{' '}
      <StatIcon stat="score" theme={theme} />
      <span style={defaultStyle({ textDecoration: isOut ? 'line-through' : 'none' })}>
        {score}
      </span>{' '}
      {showsLives && (
        <span
          data-lives={lives}
          role="img"
          aria-label={`${labels.lives} ${lives}`}
          style={defaultStyle(STAT_STYLE)}
        >
          <StatIcon stat="lives" theme={theme} />
          <span>{lives}</span>
        </span>
      )}
    </span>
  );
}

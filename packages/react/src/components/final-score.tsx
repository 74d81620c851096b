import type { ReactElement } from 'react';
import { useBoard } from './board-context';
import { UNSELECTABLE } from './button';
import { STAT_STYLE } from './stat-display';
import { StatIcon } from './stat-icon';
import { useDefaultStyle } from './styling';

/**
 * The final score and the best score. With several snakes, they are shown only when exactly one
 * player is human.
 */
export function FinalScore({ best }: { best: number | undefined }): ReactElement | null {
  const { summary, humans, standings, stats, appearance, labels } = useBoard('SnakeScreen');
  const defaultStyle = useDefaultStyle();
  const isWithheld = stats?.length === 0;
  if (isWithheld || (standings.length > 1 && humans.length !== 1)) return null;

  const values = { score: summary.score, best: best ?? summary.best };
  const shown = humans.length ? (['score', 'best'] as const) : (['score'] as const);
  return (
    <div
      data-snake-result=""
      style={defaultStyle({
        ...UNSELECTABLE,
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'center',
        gap: '0 1.5em',
      })}
    >
      {shown.map((stat) => (
        <div
          key={stat}
          data-result={stat}
          style={defaultStyle({ display: 'grid', justifyItems: 'center' })}
        >
          <span style={defaultStyle({ fontSize: '.8em', fontWeight: 400 })}>{labels[stat]}</span>{' '}
          <span style={defaultStyle({ ...STAT_STYLE, gap: '.2em', fontSize: '1.2em' })}>
            <StatIcon stat={stat} theme={appearance.theme} />
            <span style={defaultStyle({ fontSize: '1.4em', fontWeight: 800 })}>{values[stat]}</span>
          </span>
        </div>
      ))}
    </div>
  );
}

import type { ReactElement } from 'react';
import { useBoard } from './board-context';
import { UNSELECTABLE } from './button';
import { FIGURE_STYLE } from './figure';
import { StatIcon } from './stat-icon';
import { useOwnStyle } from './styling';

/** The score of a game that has ended, beside the best. Several people have theirs in the bar. */
export function Result({ best }: { best: number | undefined }): ReactElement | null {
  const { figures, people, standings, stats, look, labels } = useBoard('SnakeScreen');
  const own = useOwnStyle();
  const isWithheld = stats?.length === 0;
  if (isWithheld || (standings.length > 1 && people.length !== 1)) return null;

  const values = { score: figures.score, best: best ?? figures.best };
  const shown = people.length ? (['score', 'best'] as const) : (['score'] as const);
  return (
    <div
      data-snake-result=""
      style={own({
        ...UNSELECTABLE,
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'center',
        gap: '0 1.5em',
      })}
    >
      {shown.map((stat) => (
        <div key={stat} data-result={stat} style={own({ display: 'grid', justifyItems: 'center' })}>
          <span style={own({ fontSize: '.8em', fontWeight: 400 })}>{labels[stat]}</span>{' '}
          <span style={own({ ...FIGURE_STYLE, gap: '.2em', fontSize: '1.2em' })}>
            <StatIcon stat={stat} theme={look.theme} />
            <span style={own({ fontSize: '1.4em', fontWeight: 800 })}>{values[stat]}</span>
          </span>
        </div>
      ))}
    </div>
  );
}

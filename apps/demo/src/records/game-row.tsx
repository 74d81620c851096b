import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../controls/icon';
import { parseLink, type GameRoute } from '../links/link';
import { GameLink } from '../navigation/game-link';
import { isScoredByMoves, resolveModeOptions } from '../rules/options';
import { describeSettings } from '../words/describe-settings';
import { PANEL_WORDS } from '../words/panel-words';
import { useLanguage, useWords } from '../words/use-words';
import type { RemovableEntry } from './use-removable-entries';

interface GameRowProps {
  className: string;
  link: string;
  figures?: { score: number; moves: number };
  /** The date that it was played on. */
  day?: string;
  entry: Pick<RemovableEntry<unknown>, 'isRemoved' | 'toggle'>;
  children: ReactNode;
}

/** One game in a list, with its score, its rules and its buttons. */
export function GameRow(props: GameRowProps): ReactElement {
  const { className, link, figures, day, entry, children } = props;
  const { isRemoved, toggle } = entry;
  const words = useWords(PANEL_WORDS);
  const language = useLanguage();
  const { setup, race } = useMemo(() => parseLink(link) as GameRoute, [link]);
  const options = race?.options ?? resolveModeOptions(setup);
  // A date alone is read as midnight in UTC, so it is shown in UTC to stay the same date.
  const date =
    day && new Date(day).toLocaleDateString(language, { dateStyle: 'medium', timeZone: 'UTC' });
  const name = setup.name ?? words.modes[setup.mode][0];
  const details = [
    race && words.racing,
    setup.level && `${options.cols}×${options.rows}`,
    ...describeSettings(setup, words),
    !setup.day && date,
  ];

  return (
    <li className={className} data-removed={isRemoved || undefined}>
      <p className="record-figure">
        {figures && (
          <>
            <b>{isScoredByMoves(options) ? figures.moves : figures.score}</b>{' '}
            <small>
              {isScoredByMoves(options) ? words.movesUnit : words.points(figures.score)}
            </small>
          </>
        )}
      </p>
      <div className="record-rules">
        <h4>{day ? <GameLink to={link}>{name}</GameLink> : name}</h4>
        <small>{details.filter(Boolean).join(' · ')}</small>
      </div>
      <div className="record-actions">{children}</div>
      <button
        className="round"
        aria-label={isRemoved ? words.undo : words.removeGame(name)}
        title={isRemoved ? words.undo : words.removeGame(name)}
        onClick={toggle}
      >
        <Icon name={isRemoved ? 'undo' : 'remove'} />
      </button>
    </li>
  );
}

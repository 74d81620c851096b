import type { ReactElement } from 'react';
import { formatLink, isPlace, type Place } from '../links/link';
import { GameLink } from '../navigation/game-link';
import { useNavigation } from '../navigation/navigation';
import { makeRoom } from '../rules/conflicts';
import { MAZE_BOTS, SKILLS, type Mode, type Setup } from '../rules/setup';
import { recallSetup, withTurns } from '../storage/recent-links';
import { usePanelWords, type PanelWords } from '../words/use-panel-words';
import { PageTiles } from './page-tiles';
import { Preview } from './preview';
import { TwistTiles } from './twist-tiles';
import './modes.css';

const GROUPS: [keyof PanelWords['groups'], Mode[]][] = [
  ['play', ['classic', 'daily', 'mix', 'rivals', 'party']],
  ['variants', ['accelerate', 'numbers', 'labyrinth', 'arcade', 'feast', 'maze', 'roam']],
  ['watch', ['autopilot', 'solver']],
];

/** The choices that are offered on a mode's card, to save a trip to the settings. */
function shortcutsOf(mode: Mode, words: PanelWords): [string, Partial<Setup>][] {
  if (mode === 'party') return [2, 3, 4].map((players) => [words.seats(players), { players }]);
  if (mode === 'rivals') return SKILLS.map((skill) => [words.skills[skill], { skill }]);
  if (mode === 'solver') return MAZE_BOTS.map((bot) => [words.bots[bot], { bot }]);
  return [];
}

function ModeTile({ mode, current }: { mode: Mode; current: Setup }): ReactElement {
  const words = usePanelWords();
  const remembered = recallSetup(mode);
  const lead = (own: Setup): { to: string; own: Setup } => ({
    to: formatLink(withTurns(own, current)),
    own,
  });
  const [name, rule] = words.modes[mode];
  const isAtGame = useNavigation(({ visit }) => isPlace(visit.place));
  const isCurrent = isAtGame && mode === current.mode;

  return (
    <li className="tile" data-current={isCurrent || undefined}>
      <Preview mode={mode} />
      <GameLink {...lead(remembered)} aria-current={isCurrent}>
        {name}
      </GameLink>
      <small>{rule}</small>
      <div className="shortcuts">
        {shortcutsOf(mode, words).map(([label, change]) => (
          <GameLink key={label} {...lead(makeRoom({ ...remembered, ...change }))}>
            {label}
          </GameLink>
        ))}
      </div>
    </li>
  );
}

export function ModesPanel({ setup }: Place): ReactElement {
  const words = usePanelWords();
  return (
    <div className="mode-groups">
      <PageTiles />
      {GROUPS.map(([group, modes]) => (
        <section key={group}>
          <h3>{words.groups[group]}</h3>
          <ul className="tiles">
            {modes.map((mode) => (
              <ModeTile key={mode} mode={mode} current={setup} />
            ))}
          </ul>
        </section>
      ))}
      <TwistTiles current={setup} />
    </div>
  );
}

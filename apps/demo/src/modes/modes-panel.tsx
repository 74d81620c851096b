import type { ReactElement } from 'react';
import { formatLink, isGameRoute, type GameRoute } from '../links/link';
import { GameLink } from '../navigation/game-link';
import { useNavigation } from '../navigation/navigation';
import { resetSizeIfInvalid } from '../rules/conflicts';
import { MAZE_BOTS, RIVAL_LEVELS, type Mode, type Setup } from '../rules/setup';
import { getLastSetup, applyTurnBasedPreferenceToSetup } from '../storage/recent-links';
import { PANEL_WORDS, type PanelWords } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { PageTiles } from './page-tiles';
import { AnimatedPreview } from './animated-preview';
import { TwistTiles } from './twist-tiles';
import './modes.css';

const GROUPS: [keyof PanelWords['groups'], Mode[]][] = [
  ['play', ['classic', 'daily', 'mix', 'rivals', 'party']],
  ['variants', ['accelerate', 'numbers', 'labyrinth', 'arcade', 'feast', 'maze', 'roam']],
  ['watch', ['autopilot', 'solver']],
];

/** Common settings that are offered as links on a mode's tile. */
function shortcutsOf(mode: Mode, words: PanelWords): [string, Partial<Setup>][] {
  if (mode === 'party') return [2, 3, 4].map((players) => [words.seats(players), { players }]);
  if (mode === 'rivals') return RIVAL_LEVELS.map((skill) => [words.skills[skill], { skill }]);
  if (mode === 'solver') return MAZE_BOTS.map((bot) => [words.bots[bot], { bot }]);
  return [];
}

function ModeTile({ mode, current }: { mode: Mode; current: Setup }): ReactElement {
  const words = useWords(PANEL_WORDS);
  const remembered = getLastSetup(mode);
  const toLinkProps = (own: Setup): { to: string; setupToRemember: Setup } => ({
    to: formatLink(applyTurnBasedPreferenceToSetup(own, current)),
    setupToRemember: own,
  });
  const [name, rule] = words.modes[mode];
  const isAtGame = useNavigation(({ current }) => isGameRoute(current.route));
  const isCurrent = isAtGame && mode === current.mode;

  return (
    <li className="tile" data-current={isCurrent || undefined}>
      <AnimatedPreview mode={mode} />
      <GameLink {...toLinkProps(remembered)} aria-current={isCurrent}>
        {name}
      </GameLink>
      <small>{rule}</small>
      <div className="shortcuts">
        {shortcutsOf(mode, words).map(([label, change]) => (
          <GameLink key={label} {...toLinkProps(resetSizeIfInvalid({ ...remembered, ...change }))}>
            {label}
          </GameLink>
        ))}
      </div>
    </li>
  );
}

export function ModesPanel({ setup }: GameRoute): ReactElement {
  const words = useWords(PANEL_WORDS);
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

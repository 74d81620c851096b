import type { ReactElement } from 'react';
import { TwistRules } from '../../play/twist-rules';
import type { AnyTwistName } from '../../twists/names';
import { resolveOptions } from '../../twists/decoding-engine';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';
import type { Rules } from './room-rules';

/** A guest is given the library's options and not the demo's settings, so this reads those. */
export function RulesSummary({ rules }: { rules: Rules }): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const { cols, rows, speed, food, wrap, maze, walls, goal, timeLimitMs, lives } =
    resolveOptions(rules);
  // The server lets in no page that lacks one of the room's twists.
  const twists = (rules.twists ?? []) as AnyTwistName[];
  const named = rules.preset && rules.preset !== 'classic' && words.modes[rules.preset][0];
  const chips = [
    named,
    `${cols}×${rows}`,
    words.movesPerSecond(Math.round(1000 / speed.tickMs)),
    words.foodCount(food.count),
    wrap && words.wrap,
    maze ? words.mazes[maze.algorithm] : walls.length > 0 && words.walls,
    ...twists.map((twist) => words.twists[twist]),
    goal && words.foodGoal(goal),
    timeLimitMs && words.seconds(timeLimitMs / 1000),
    lives && words.lifeCount(lives),
    food.varieties && words.golden,
  ].filter((chip) => typeof chip === 'string');
  return (
    <section className="rules-summary" aria-label={words.roomRules}>
      <ul className="chips">
        {chips.map((chip) => (
          <li key={chip}>{chip}</li>
        ))}
      </ul>
      {twists.length > 0 && <TwistRules twists={twists} />}
    </section>
  );
}

import { useState, type ReactElement } from 'react';
import { Explanation } from '../controls/explanation';
import { Icon } from '../controls/icon';
import { formatLink } from '../links/link';
import { GameLink } from '../navigation/game-link';
import { findConflict } from '../rules/conflicts';
import { MODES } from '../rules/modes';
import { isAboutMoves, levelSettings, usualOptions } from '../rules/options';
import type { Setup } from '../rules/setup';
import { withTurns } from '../storage/recent-links';
import { fullEngine } from '../twists/full-engine';
import { toggleTwist, TWIST_NAMES } from '../twists/names';
import { shuffleTwists } from '../twists/shuffle';
import { findTwistRule } from '../words/twist-rule';
import { usePanelWords } from '../words/use-panel-words';
import { Preview } from './preview';

/** What a blend is played on: the game at hand, if it takes twists and has meals for them. */
function findBase(current: Setup): Setup {
  const usual = usualOptions(current);
  const hasMeals = (current.foods ?? usual.food.count) > 0 && !isAboutMoves(usual);
  const takesTwists = MODES[current.mode].settings.includes('twists');
  return hasMeals && takesTwists ? current : withTurns({ mode: 'classic' }, current);
}

/** Every twist, to pick from and blend. A blend is played, and isn't remembered as a mode's settings. */
export function TwistTiles({ current }: { current: Setup }): ReactElement {
  const words = usePanelWords();
  const [twists, setTwists] = useState(current.twists ?? levelSettings(current).twists ?? []);
  const blend = { ...findBase(current), twists };
  const conflict = findConflict(blend);

  return (
    <section>
      <h3>{words.twistsLegend}</h3>
      <p className="rule">{words.blendHint}</p>
      <ul className="tiles">
        {TWIST_NAMES.map((twist) => (
          <li key={twist} className="tile" data-current={twists.includes(twist) || undefined}>
            <Preview twist={twist} />
            <label>
              {words.twists[twist]}
              <input
                type="checkbox"
                checked={twists.includes(twist)}
                aria-describedby={`${twist}-rule`}
                onChange={() => setTwists(toggleTwist(twists, twist))}
              />
            </label>
            <small id={`${twist}-rule`}>{findTwistRule(twist, words, fullEngine)}</small>
          </li>
        ))}
      </ul>
      <div className="blend" role="group" aria-label={words.blend}>
        <p role="status">
          {twists.map((twist) => words.twists[twist]).join(' + ') || words.noBlend}
        </p>
        <div className="actions">
          <button className="button" onClick={() => setTwists(shuffleTwists(Math.random))}>
            <Icon name="shuffle" />
            {words.shuffle}
          </button>
          <button className="button" onClick={() => setTwists([])}>
            {words.clearBlend}
          </button>
          {twists.length > 0 && !conflict && (
            <GameLink className="button primary" to={formatLink(blend)}>
              {words.playBlend(words.modes[blend.mode][0])}
            </GameLink>
          )}
        </div>
        {conflict && <Explanation problem={conflict} />}
      </div>
    </section>
  );
}

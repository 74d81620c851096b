import { useState, type ReactElement } from 'react';
import { ProblemMessage } from '../controls/problem-message';
import { Icon } from '../controls/icon';
import { formatLink } from '../links/link';
import { GameLink } from '../navigation/game-link';
import { findConflict } from '../rules/conflicts';
import { MODES } from '../rules/modes';
import { isScoredByMoves, levelSettings, resolveModeOptions } from '../rules/options';
import type { Setup } from '../rules/setup';
import { applyTurnBasedPreferenceToSetup } from '../storage/recent-links';
import { fullEngine } from '../twists/full-engine';
import { toggleTwist, TWIST_NAMES } from '../twists/names';
import { pickRandomTwists } from '../twists/random-twists';
import { findTwistRule } from '../words/twist-rule';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { AnimatedPreview } from './animated-preview';

/**
 * The setup to add twists to: the current one if it allows twists and has food, or else classic.
 */
function findBase(current: Setup): Setup {
  const usual = resolveModeOptions(current);
  const hasFood = (current.foods ?? usual.food.count) > 0 && !isScoredByMoves(usual);
  const takesTwists = MODES[current.mode].settings.includes('twists');
  return hasFood && takesTwists
    ? current
    : applyTurnBasedPreferenceToSetup({ mode: 'classic' }, current);
}

/**
 * Lets the player pick twists and play them together. The choice isn't saved in the mode's
 * settings.
 */
export function TwistTiles({ current }: { current: Setup }): ReactElement {
  const words = useWords(PANEL_WORDS);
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
            <AnimatedPreview twist={twist} />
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
          <button className="button" onClick={() => setTwists(pickRandomTwists(Math.random))}>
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
        {conflict && <ProblemMessage problem={conflict} />}
      </div>
    </section>
  );
}

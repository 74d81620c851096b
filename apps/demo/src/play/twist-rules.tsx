import type { ReactElement } from 'react';
import { PopupButton } from '../controls/popup-button';
import type { AnyTwistName } from '../twists/names';
import { useEngine } from '../twists/use-engine';
import { findTwistRule } from '../words/twist-rule';
import { useWords } from '../words/use-words';

/** A longer list would push the key hints off the screen. */
const MAX_LISTED = 4;

/** What each twist does: in a list where there is room, and otherwise behind a button. */
export function TwistRules({ twists }: { twists: readonly AnyTwistName[] }): ReactElement | null {
  const words = useWords();
  const engine = useEngine();
  if (!twists.length) return null;

  const rules = twists.map((twist) => (
    <li key={twist}>
      <b>{words.twists[twist]}</b> {findTwistRule(twist, words, engine)}
    </li>
  ));
  return (
    <div className="twist-rules">
      {twists.length <= MAX_LISTED && <ul className="listed">{rules}</ul>}
      <PopupButton label={words.showRules}>
        <ul>{rules}</ul>
      </PopupButton>
    </div>
  );
}

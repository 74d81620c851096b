import type { ReactElement, ReactNode } from 'react';
import { findWarning } from '../rules/conflicts';

import type { Setup } from '../rules/setup';
import type { AnyTwistName } from '../twists/names';
import { describeSettings } from '../words/describe-settings';
import { useWords } from '../words/use-words';
import { TwistRules } from './twist-rules';

interface ModeCardProps {
  /** Omitted for a shared game whose rules don't match any of the demo's modes. */
  setup?: Setup;
  twists?: readonly string[] | null;
  overline?: string;
  children?: ReactNode;
}

/** Shows the mode's name, rule and settings. */
export function ModeCard({ setup, twists, overline, children }: ModeCardProps): ReactElement {
  const words = useWords();
  const [name, rule] = setup ? words.modes[setup.mode] : words.sharedGame;
  const settings = setup ? describeSettings(setup, words) : [];
  const warning = setup && findWarning(setup);
  return (
    <section className="mode-card">
      {overline && <p className="overline">{overline}</p>}
      <h2>{setup?.name ? <bdi>{setup.name}</bdi> : name}</h2>
      <p className="rule">{rule}</p>
      {settings.length > 0 && (
        <ul className="chips">
          {settings.map((setting) => (
            <li key={setting}>{setting}</li>
          ))}
        </ul>
      )}
      <TwistRules twists={(twists ?? []) as AnyTwistName[]} />
      {warning && <p className="warning">{warning.explain(words.problems)}</p>}
      {children}
    </section>
  );
}

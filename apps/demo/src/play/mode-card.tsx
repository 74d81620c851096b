import type { ReactElement, ReactNode } from 'react';
import { findWarning } from '../rules/conflicts';
import { twistsOf } from '../rules/options';
import type { Setup } from '../rules/setup';
import { describeSettings } from '../words/describe-settings';
import { useWords } from '../words/use-words';
import { TwistRules } from './twist-rules';

interface ModeCardProps {
  /** Omitted for a shared game whose rules don't match any of the demo's modes. */
  setup?: Setup;
  overline?: string;
  children?: ReactNode;
}

/** Shows the mode's name, rule and settings. */
export function ModeCard({ setup, overline, children }: ModeCardProps): ReactElement {
  const words = useWords();
  const [name, rule] = setup ? words.modes[setup.mode] : words.sharedGame;
  const settings = setup ? describeSettings(setup, words) : [];
  const warning = setup && findWarning(setup);
  return (
    <section className="mode-card">
      {overline && <p className="kicker">{overline}</p>}
      <h2>{setup?.name ? <bdi>{setup.name}</bdi> : name}</h2>
      <p className="rule">{rule}</p>
      {settings.length > 0 && (
        <ul className="chips">
          {settings.map((setting) => (
            <li key={setting}>{setting}</li>
          ))}
        </ul>
      )}
      {setup && <TwistRules twists={twistsOf(setup)} />}
      {warning && <p className="clash">{warning.explain(words.problems)}</p>}
      {children}
    </section>
  );
}

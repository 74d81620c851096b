import type { ReactElement } from 'react';
import { CopyButton } from '../controls/copy-button';
import type { GameRoute } from '../links/link';
import { preferences, useShowsPad, type Preferences } from '../storage/preferences';
import { PANEL_WORDS } from '../words/panel-words';
import { useLanguage, useWords } from '../words/use-words';
import { writeGameJsx, writeJsx, type StandaloneGame } from './write-jsx';
import './code.css';

/** Splitting on this leaves every keyword, tag and string at an odd index. */
const TOKEN = /(\b(?:import|from|export|function|return|const)\b|<\/?Snake\w+|'[^']*'|"[^"]*")/;

function useEffectivePreferences(): Partial<Preferences> {
  return { ...preferences.useEntries(), language: useLanguage(), pad: useShowsPad() };
}

export function CodeListing({ code }: { code: string }): ReactElement {
  const words = useWords(PANEL_WORDS);
  return (
    <>
      <p className="rule">{words.codeIntro}</p>
      <pre className="code" lang="en" tabIndex={0}>
        <code>
          {code.split(TOKEN).map((text, index) => (
            <span
              key={index}
              className={index % 2 ? (/^['"]/.test(text) ? 'string' : 'keyword') : undefined}
            >
              {text}
            </span>
          ))}
        </code>
      </pre>
      <div className="actions">
        <CopyButton text={code}>{words.copyCode}</CopyButton>
      </div>
    </>
  );
}

export function CodePanel(route: GameRoute): ReactElement {
  return <CodeListing code={writeJsx(route, useEffectivePreferences())} />;
}

/** The code listing for a game that isn't one of the demo's modes, such as a stage. */
export function GameCode({ game }: { game: StandaloneGame }): ReactElement {
  return <CodeListing code={writeGameJsx(game, useEffectivePreferences())} />;
}

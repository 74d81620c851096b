import type { ReactElement } from 'react';
import { CopyButton } from '../controls/copy-button';
import type { Place } from '../links/link';
import { preferences, usePad, type Preferences } from '../storage/preferences';
import { usePanelWords } from '../words/use-panel-words';
import { useLanguage } from '../words/use-words';
import { writeGameJsx, writeJsx, type PlainGame } from './write-jsx';
import './code.css';

/** Splitting on this leaves every keyword, tag and string at an odd index. */
const TOKEN = /(\b(?:import|from|export|function|return|const)\b|<\/?Snake\w+|'[^']*'|"[^"]*")/;

function useChosen(): Partial<Preferences> {
  return { ...preferences.useEntries(), language: useLanguage(), pad: usePad() };
}

export function Listing({ code }: { code: string }): ReactElement {
  const words = usePanelWords();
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

export function CodePanel(place: Place): ReactElement {
  return <Listing code={writeJsx(place, useChosen())} />;
}

/** What the panel shows, for a game that no link's settings describe. */
export function GameCode({ game }: { game: PlainGame }): ReactElement {
  return <Listing code={writeGameJsx(game, useChosen())} />;
}

import type { ReactElement } from 'react';
import { CopyButton } from '../controls/copy-button';
import type { Place } from '../links/link';
import { preferences, usePad } from '../storage/preferences';
import { usePanelWords } from '../words/use-panel-words';
import { useLanguage } from '../words/use-words';
import { writeJsx } from './write-jsx';
import './code.css';

/** Splitting on this leaves every keyword, tag and string at an odd index. */
const TOKEN = /(\b(?:import|from|export|function|return|const)\b|<\/?Snake\w+|'[^']*'|"[^"]*")/;

export function CodePanel(place: Place): ReactElement {
  const words = usePanelWords();
  const chosen = { ...preferences.useEntries(), language: useLanguage(), pad: usePad() };
  const code = writeJsx(place, chosen);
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

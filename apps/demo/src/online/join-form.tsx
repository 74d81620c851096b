import { useState, type ReactElement, type SubmitEvent } from 'react';
import { linkFromUrl } from '../links/link';
import { isPageRoute, parsePageRoute } from '../links/page-route';
import { preferences } from '../storage/preferences';
import { useWords } from '../words/use-words';
import { ONLINE_WORDS } from './words/online-words';

const MAX_NAME_LENGTH = 20;

/** Who comes in, and to which room. Without a code, it is a new one. */
export interface Entry {
  name: string;
  code?: string;
}

interface EntryFormProps {
  /** The code in the link that was followed. */
  invitedTo?: string;
  /** What was entered before, to be corrected. */
  last?: Entry;
  onEnter: (entry: Entry) => void;
}

/** People paste the whole invitation too. */
function findCode(typed: string): string {
  const page = typed.includes('#') ? parsePageRoute(linkFromUrl(typed)) : undefined;
  return (page && isPageRoute(page) && page.values.room) || typed.trim();
}

export function EntryForm({ invitedTo, last, onEnter }: EntryFormProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const [name, setName] = useState(() => last?.name ?? preferences.get().name ?? '');
  const [typedCode, setTypedCode] = useState(last?.code ?? '');
  const code = invitedTo || findCode(typedCode) || undefined;

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    preferences.set('name', name.trim());
    onEnter({ name: name.trim(), code });
  }

  return (
    <form className="card message entry" onSubmit={enter}>
      <h2>{words.playOnline}</h2>
      <p className="rule">{invitedTo ? words.invited : words.intro}</p>
      <label>
        {words.yourName}
        <input
          autoFocus
          required
          pattern=".*\S.*"
          maxLength={MAX_NAME_LENGTH}
          autoComplete="nickname"
          enterKeyHint="go"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      {!invitedTo && (
        <label>
          {words.codeField}
          <input
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            enterKeyHint="go"
            value={typedCode}
            onChange={({ target }) => setTypedCode(target.value)}
          />
        </label>
      )}
      <button className="button primary">{code ? words.join : words.makeRoom}</button>
    </form>
  );
}

import { useState, type ReactElement, type SubmitEvent } from 'react';
import { preferences } from '../storage/preferences';
import { useWords } from '../words/use-words';
import { findRoomCode } from './find-room-code';
import { ONLINE_WORDS } from './words/online-words';

const MAX_NAME_LENGTH = 20;

/** A name, and the room to join. Without a code, a room is made. */
export interface JoinRequest {
  name: string;
  code?: string;
}

interface JoinFormProps {
  /** The code in the link that was followed. */
  invitedTo?: string;
  /** What was submitted before, so that it can be corrected. */
  last?: JoinRequest;
  onSubmit: (entry: JoinRequest) => void;
}

export function JoinForm({ invitedTo, last, onSubmit }: JoinFormProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const [name, setName] = useState(() => last?.name ?? preferences.get().name ?? '');
  const [typedCode, setTypedCode] = useState(last?.code ?? '');
  const code = invitedTo || findRoomCode(typedCode) || undefined;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    preferences.set('name', name.trim());
    onSubmit({ name: name.trim(), code });
  }

  return (
    <form className="card message join-form" onSubmit={submit}>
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

import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useKeyLayout } from '../controls/use-key-layout';
import {
  isSteeringKey,
  findAlternateKeys,
  getKeyLabel,
  replaceKey,
  DEFAULT_KEY_TABLE,
  KEY_DIRECTIONS,
} from '../rules/keys';
import { preferences } from '../storage/preferences';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';

/** Lets players change their keys. Single-player and multiplayer games have separate keys. */
export function KeySettings({ people }: { people: number }): ReactElement {
  const words = useWords(PANEL_WORDS);
  const layout = useKeyLayout();
  const name = people > 1 ? 'partyKeys' : 'soloKeys';
  const chosen = preferences.useEntries()[name];
  const table = chosen ?? DEFAULT_KEY_TABLE.slice(0, people > 1 ? undefined : 1);
  const [replacing, setReplacing] = useState<string>();
  const [message, setMessage] = useState('');

  function listenFor(old?: string): void {
    setReplacing(old);
    setMessage(old ? words.pressKey : '');
  }

  /** A message about the side effects of replacing a key, if there are any. */
  function describeChange(old: string, code: string): string {
    const key = getKeyLabel(code, layout);
    if (code === old) return '';
    if (table.flat().includes(code)) return words.keysSwapped(key);
    const second = findAlternateKeys(table, people).flat().indexOf(code);
    const losesJob = people === 1 && second >= 0 && second !== table[0]!.indexOf(old);
    return losesJob ? words.secondKeyTaken(key) : '';
  }

  function takeKey(event: KeyboardEvent): void {
    const { code } = event;
    if (!replacing || code === 'Tab') return;
    // Escape would also close the panel.
    event.preventDefault();
    if (code === 'Escape') return listenFor();
    if (!isSteeringKey(code)) return setMessage(words.keyRefused);
    preferences.set(name, replaceKey(table, replacing, code));
    setReplacing(undefined);
    setMessage(describeChange(replacing, code));
  }

  return (
    <fieldset className="field keys">
      <legend>{words.keys}</legend>
      {table.slice(0, people).map((row, player) => (
        <div key={player} role="group" aria-label={words.player(player + 1)}>
          {people > 1 && <b aria-hidden>{player + 1}</b>}
          {KEY_DIRECTIONS.map((direction, index) => (
            <button
              key={direction}
              aria-pressed={row[index] === replacing}
              onClick={({ currentTarget }) => {
                // Safari doesn't focus a button that is clicked.
                currentTarget.focus();
                listenFor(row[index]);
              }}
              onKeyDown={takeKey}
              onBlur={() => listenFor()}
            >
              <small>{words.ways[direction]}</small> <kbd>{getKeyLabel(row[index]!, layout)}</kbd>
            </button>
          ))}
        </div>
      ))}
      <small role="status">{message || words.keysHint}</small>
      <button
        className="button"
        disabled={!chosen}
        onClick={() => preferences.set(name, undefined)}
      >
        {words.resetKeys}
      </button>
    </fieldset>
  );
}

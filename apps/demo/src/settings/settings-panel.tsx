import type { ReactElement } from 'react';
import type { Place } from '../links/link';
import { countPeople } from '../rules/options';
import { preferences, usePad } from '../storage/preferences';
import { usePanelWords } from '../words/use-panel-words';
import { KeySettings } from './key-settings';
import { LookSettings } from './look-settings';
import { RuleSettings } from './rule-settings';
import { Switch } from './switch';
import './settings.css';

/** The settings that belong to the person, whatever the rules. */
export function PersonalSettings(place: Place): ReactElement {
  const words = usePanelWords();
  const { speedrun } = preferences.useEntries();
  return (
    <>
      <LookSettings setup={place.setup} />
      <section className="settings">
        <h3>{words.controls}</h3>
        <Switch
          label={words.pad}
          hint={words.padHint}
          checked={usePad()}
          onChange={(pad) => preferences.set('pad', pad)}
        />
        <Switch
          label={words.speedrun}
          hint={words.speedrunHint}
          checked={!!speedrun}
          onChange={(speedrun) => preferences.set('speedrun', speedrun)}
        />
        <KeySettings people={countPeople(place.setup)} />
      </section>
    </>
  );
}

export function SettingsPanel(place: Place): ReactElement {
  return (
    <>
      <RuleSettings {...place} />
      <PersonalSettings {...place} />
    </>
  );
}

import type { ReactElement } from 'react';
import type { GameRoute } from '../links/link';
import { countHumans } from '../rules/options';
import { preferences, useShowsPad } from '../storage/preferences';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { KeySettings } from './key-settings';
import { AppearanceSettings } from './appearance-settings';
import { RuleSettings } from './rule-settings';
import { Switch } from './switch';
import './settings.css';

/** The player's preferences, which apply in every mode. */
export function PersonalSettings(route: GameRoute): ReactElement {
  const words = useWords(PANEL_WORDS);
  const { speedrun } = preferences.useEntries();
  return (
    <>
      <AppearanceSettings setup={route.setup} />
      <section className="settings">
        <h3>{words.controls}</h3>
        <Switch
          label={words.pad}
          hint={words.padHint}
          checked={useShowsPad()}
          onChange={(pad) => preferences.set('pad', pad)}
        />
        <Switch
          label={words.speedrun}
          hint={words.speedrunHint}
          checked={!!speedrun}
          onChange={(speedrun) => preferences.set('speedrun', speedrun)}
        />
        <KeySettings people={countHumans(route.setup)} />
      </section>
    </>
  );
}

export function SettingsPanel(route: GameRoute): ReactElement {
  return (
    <>
      <RuleSettings {...route} />
      <PersonalSettings {...route} />
    </>
  );
}

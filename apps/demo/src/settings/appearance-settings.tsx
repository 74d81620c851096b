import { createGame, parseLevel } from '@snake/core';
import { snakeColors, SnakeView, themeNames } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { artwork } from '../theme/artwork';
import { composeTheme } from '../theme/compose-theme';
import { MODES } from '../rules/modes';
import type { Setup } from '../rules/setup';
import { LAZY_THEMES, preferences, type SnakeColor } from '../storage/preferences';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { RadioGroup } from './radio-group';
import { Switch } from './switch';

const SWATCH = parseLevel(`
  .oo>.$.
  .o.....
  .o.....
`);

const THEMES = ['auto', ...themeNames, ...LAZY_THEMES] as const;
const COLORS = ['auto', ...(Object.keys(snakeColors) as SnakeColor[])] as const;

function unlessAuto<T extends string>(option: T): Exclude<T, 'auto'> | undefined {
  return option === 'auto' ? undefined : (option as Exclude<T, 'auto'>);
}

function switchSound(isOn: boolean): void {
  preferences.set('sound', isOn);
  preferences.set('muted', undefined);
}

export function AppearanceSettings({ setup }: { setup: Setup }): ReactElement {
  const words = useWords(PANEL_WORDS);
  const { theme, snakeColor, fruit = false, motion, sound = false } = preferences.useEntries();
  const { preset } = MODES[setup.mode].options;
  // The preset is passed only for its default theme.
  const swatch = useMemo(() => createGame({ ...SWATCH, preset, maze: null }), [preset]);

  return (
    <section className="settings">
      <h3>{words.look}</h3>
      <RadioGroup
        legend={words.theme}
        className="swatches"
        value={theme ?? 'auto'}
        options={THEMES}
        name={(option) => (
          <>
            <SnakeView
              state={swatch}
              theme={composeTheme({ theme: unlessAuto(option), snakeColor, fruit }, artwork)}
              aria-hidden
              className="swatch"
            />
            {words.themes[option]}
          </>
        )}
        onChange={(option) => preferences.set('theme', unlessAuto(option))}
      />
      <RadioGroup
        legend={words.snakeColor}
        className="swatches colors"
        value={snakeColor ?? 'auto'}
        options={COLORS}
        name={(option) => (
          <>
            {option !== 'auto' && <i style={{ background: snakeColors[option] }} />}
            {words.snakeColors[option]}
          </>
        )}
        onChange={(option) => preferences.set('snakeColor', unlessAuto(option))}
      />
      <Switch
        label={words.fruit}
        hint={words.fruitHint}
        checked={fruit}
        onChange={(on) => preferences.set('fruit', on)}
      />
      <RadioGroup
        legend={words.motion}
        value={motion ?? 'auto'}
        options={['auto', 'smooth', 'step'] as const}
        name={(option) => words.motions[option]}
        onChange={(option) => preferences.set('motion', unlessAuto(option))}
      />
      <Switch label={words.sound} checked={sound} onChange={switchSound} />
    </section>
  );
}

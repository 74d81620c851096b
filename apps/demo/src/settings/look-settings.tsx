import { createGame, parseLevel } from '@snake/core';
import { snakeColors, SnakeView, themeNames } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { artwork } from '../look/artwork';
import { composeTheme } from '../look/compose-theme';
import { MODES } from '../rules/modes';
import type { Setup } from '../rules/setup';
import { ADDED_THEMES, preferences, type SnakeColor } from '../storage/preferences';
import { usePanelWords } from '../words/use-panel-words';
import { Choice } from './choice';
import { Switch } from './switch';

const SWATCH = parseLevel(`
  .oo>.$.
  .o.....
  .o.....
`);

const THEMES = ['auto', ...themeNames, ...ADDED_THEMES] as const;
const COLORS = ['auto', ...(Object.keys(snakeColors) as SnakeColor[])] as const;

function unlessAuto<T extends string>(option: T): Exclude<T, 'auto'> | undefined {
  return option === 'auto' ? undefined : (option as Exclude<T, 'auto'>);
}

export function LookSettings({ setup }: { setup: Setup }): ReactElement {
  const words = usePanelWords();
  const { theme, snakeColor, fruit = false, motion, sound = false } = preferences.useEntries();
  const { preset } = MODES[setup.mode].options;
  // The preset is there for its theme alone.
  const swatch = useMemo(() => createGame({ ...SWATCH, preset, maze: null }), [preset]);

  return (
    <section className="settings">
      <h3>{words.look}</h3>
      <Choice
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
      <Choice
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
      <Choice
        legend={words.motion}
        value={motion ?? 'auto'}
        options={['auto', 'smooth', 'step'] as const}
        name={(option) => words.motions[option]}
        onChange={(option) => preferences.set('motion', unlessAuto(option))}
      />
      <Switch label={words.sound} checked={sound} onChange={(on) => preferences.set('sound', on)} />
    </section>
  );
}

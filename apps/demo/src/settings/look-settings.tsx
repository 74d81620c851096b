import { createGame, parseLevel } from '@snake/core';
import { SnakeView, themeNames } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { MODES } from '../rules/modes';
import type { Setup } from '../rules/setup';
import { preferences } from '../storage/preferences';
import { usePanelWords } from '../words/use-panel-words';
import { Choice } from './choice';
import { Switch } from './switch';

const SWATCH = parseLevel(`
  .oo>.$.
  .o.....
  .o.....
`);

function unlessAuto<T extends string>(option: T): Exclude<T, 'auto'> | undefined {
  return option === 'auto' ? undefined : (option as Exclude<T, 'auto'>);
}

export function LookSettings({ setup }: { setup: Setup }): ReactElement {
  const words = usePanelWords();
  const { theme, motion, sound = false } = preferences.useEntries();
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
        options={['auto', ...themeNames] as const}
        name={(option) => (
          <>
            <SnakeView state={swatch} theme={unlessAuto(option)} aria-hidden className="swatch" />
            {words.themes[option]}
          </>
        )}
        onChange={(option) => preferences.set('theme', unlessAuto(option))}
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

import { limits } from '@snake/core';
import type { ReactElement } from 'react';
import { fitSizeToMaze } from '../rules/conflicts';
import { MODES } from '../rules/modes';
import { resolveModeOptions } from '../rules/options';
import { MAZES, type Size } from '../rules/setup';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';
import { RadioGroup } from './radio-group';
import { NumberField } from './number-field';
import type { SetupFormProps } from './setup-form-props';

const SCALES = { small: 0.65, usual: 1, large: 1.45 };
const SCALE_NAMES = Object.keys(SCALES) as (keyof typeof SCALES)[];

/** The board's size, its foods and its maze. */
export function BoardSettings({ setup, change }: SetupFormProps): ReactElement {
  const words = useWords(PANEL_WORDS);
  const usual = resolveModeOptions(setup);
  const [cols, rows] = setup.size ?? [usual.cols, usual.rows];
  const sizeAt = (name: keyof typeof SCALES): Size =>
    fitSizeToMaze(setup, [
      Math.round(usual.cols * SCALES[name]),
      Math.round(usual.rows * SCALES[name]),
    ]);
  const sides = { min: limits.minSide, max: limits.maxSide };

  return (
    <>
      <RadioGroup
        legend={words.size}
        value={SCALE_NAMES.find((name) => `${sizeAt(name)}` === `${[cols, rows]}`)}
        options={SCALE_NAMES}
        name={(option) => words.sizes[option]}
        onChange={(option) => change({ size: sizeAt(option) })}
      />
      <div className="numbers">
        <NumberField
          {...sides}
          label={words.cols}
          value={cols}
          onChange={(cols) => change({ size: [cols, rows] })}
        />
        <NumberField
          {...sides}
          label={words.rows}
          value={rows}
          onChange={(rows) => change({ size: [cols, rows] })}
        />
        {MODES[setup.mode].settings.includes('foods') && (
          <NumberField
            label={words.foods}
            value={setup.foods ?? usual.food.count}
            min={0}
            max={limits.maxFoods}
            onChange={(foods) => change({ foods })}
          />
        )}
      </div>
      <RadioGroup
        legend={words.maze}
        value={setup.maze ?? usual.maze?.algorithm ?? 'none'}
        options={usual.maze ? MAZES : (['none', ...MAZES] as const)}
        name={(option) => (option === 'none' ? words.noMaze : words.mazes[option])}
        onChange={(option) => change({ maze: option === 'none' ? undefined : option })}
      />
    </>
  );
}

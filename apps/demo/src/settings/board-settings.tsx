import { limits } from '@snake/core';
import type { ReactElement } from 'react';
import { fitMaze } from '../rules/conflicts';
import { MODES } from '../rules/modes';
import { usualOptions } from '../rules/options';
import { MAZES, type Size } from '../rules/setup';
import { usePanelWords } from '../words/use-panel-words';
import { Choice } from './choice';
import { NumberField } from './number-field';
import type { RuleProps } from './rule-props';

const SCALES = { small: 0.65, usual: 1, large: 1.45 };
const SCALE_NAMES = Object.keys(SCALES) as (keyof typeof SCALES)[];

/** The board's size, its foods and its maze. */
export function BoardSettings({ setup, change }: RuleProps): ReactElement {
  const words = usePanelWords();
  const usual = usualOptions(setup);
  const [cols, rows] = setup.size ?? [usual.cols, usual.rows];
  const sizeAt = (name: keyof typeof SCALES): Size =>
    fitMaze(setup, [Math.round(usual.cols * SCALES[name]), Math.round(usual.rows * SCALES[name])]);
  const sides = { min: limits.minSide, max: limits.maxSide };

  return (
    <>
      <Choice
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
      <Choice
        legend={words.maze}
        value={setup.maze ?? usual.maze?.algorithm ?? 'none'}
        options={usual.maze ? MAZES : (['none', ...MAZES] as const)}
        name={(option) => (option === 'none' ? words.noMaze : words.mazes[option])}
        onChange={(option) => change({ maze: option === 'none' ? undefined : option })}
      />
    </>
  );
}

import { countSnakes, type GameEvent, type ResolvedOptions, type SnakeError } from '@snake/core';
import { checkObject, ofType, oneOf, throwError } from '@snake/core/checks';
import { resolveOptions, type MiniOptions } from '@snake/core/mini';
import type { HTMLAttributes } from 'react';
import type { InputProps } from '../components/use-input';
import type { GameResult as FullGameResult, Settings } from '../driver/options';
import { basicLabels, type BasicLabels } from '../labels/basic-english';
import type { LabelOverrides } from '../labels/labels';
import { checkProps, INVALID_PROP, nullable } from '../props/check-props';

/** How a game ended. Unlike the full board's result, it has no replay. */
export type GameResult = Omit<FullGameResult, 'replay'>;

/** The props that say how a game is run, as opposed to its rules. */
export interface MiniSettings extends Pick<Settings, 'autoStart' | 'storageKey'> {
  /** Called when the snake eats. */
  onEat?: (event: Extract<GameEvent, { type: 'eat' }>) => void;
  /** Called once per game, when it is won or lost. */
  onGameOver?: (result: GameResult) => void;
}

/** The props of the mini `<SnakeBoard>`. The full board takes all of them too. */
export interface SnakeBoardProps
  extends
    MiniOptions,
    MiniSettings,
    Pick<InputProps, 'keyboard'>,
    Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** Replaces any text that is shown or spoken. Labels that only the full board uses are ignored. */
  labels?: LabelOverrides;
}

/** The props that only the full board has, other than options of the rules. */
export const FULL_BOARD_PROPS = [
  'bots',
  'can',
  'cellSize',
  'children',
  'classNames',
  'countdown',
  'engine',
  'fill',
  'game',
  'gamepad',
  'ghost',
  'keys',
  'locked',
  'maxWork',
  'motion',
  'muted',
  'names',
  'onMutedChange',
  'onPlayerOut',
  'onStatusChange',
  'onTwistEvent',
  'savedGame',
  'sound',
  'stats',
  'stepOnInput',
  'theme',
  'timeScale',
  'unstyled',
] as const;

/** @param feature What to call it in the message, if its name doesn't say. */
function throwNeedsFullBoard(code: SnakeError['code'], name: string, feature = name): never {
  const message = `The mini board doesn't have ${feature}. Import SnakeBoard from '@snake/react' instead of '@snake/react/mini'`;
  throwError(code, 'needs-full-import', message, { name });
}

/** Fills in the rules' defaults. Throws if the rules are invalid, or need the full board. */
export function resolveMiniRules(rules: MiniOptions): ResolvedOptions {
  let options: ResolvedOptions;
  try {
    options = resolveOptions(rules);
  } catch (error) {
    // The core's message names its own import, which isn't the one that the host wrote.
    const { reason, values } = error as SnakeError;
    if (reason === 'needs-full-import')
      throwNeedsFullBoard('invalid-option', values.name as string);
    throw error;
  }
  if (countSnakes(options) > 1) throwNeedsFullBoard('invalid-option', 'snakes', 'several snakes');
  return options;
}

/** Checks every prop except the rules, which the core checks. */
export function checkMiniProps(props: SnakeBoardProps): void {
  for (const name of FULL_BOARD_PROPS) {
    if ((props as Record<string, unknown>)[name] !== undefined)
      throwNeedsFullBoard(INVALID_PROP, name);
  }
  const checkCallback = nullable(ofType('function'));
  checkProps(props, {
    autoStart: nullable(ofType('boolean')),
    storageKey: nullable(ofType('string')),
    keyboard: oneOf(['focus', 'window', 'off']),
    labels: checkObject,
    onEat: checkCallback,
    onGameOver: checkCallback,
  });
}

/** Checks the labels that the mini board uses, and fills in the missing ones in English. */
export function resolveBasicLabels(given: Partial<BasicLabels> = {}): BasicLabels {
  const labels = { ...basicLabels };
  for (const name of Object.keys(labels) as (keyof BasicLabels)[]) {
    const { [name]: label = labels[name] } = given;
    labels[name] = ofType<string>('string')(label, `labels.${name}`, INVALID_PROP);
  }
  return labels;
}

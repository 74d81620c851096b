import { countSnakes, resolveOptions } from '@snake/core';
import type { Args, StoryContext } from '@storybook/react-vite';
import { isRule } from '../tables/rows';
import { getStoryRows } from './args';
import { assignBots } from './bots';
import { getControl } from './controls';
import { createEngineFor } from './twists';

type Story = Pick<StoryContext, 'component' | 'args'>;

export interface ControlValues {
  props: Args;
  /** Names the controls that are set and have no effect. */
  notice?: string;
}

/** Converts each control's value to a prop, and leaves out the blank ones. */
function argsToProps(story: Story): Args {
  const rows = new Map(getStoryRows(story).map((row) => [row.key, row]));
  const props: Args = {};
  for (const [key, arg] of Object.entries(story.args)) {
    const row = rows.get(key);
    const { blank, toProp } = row ? getControl(row) : {};
    if (arg === undefined) continue;
    if (blank !== undefined && JSON.stringify(arg) === JSON.stringify(blank)) continue;
    const prop = toProp && arg !== null ? toProp(arg) : arg;
    if (row?.parent) props[row.parent] = { ...props[row.parent], [row.field.name]: prop };
    else props[key] = prop;
  }
  return props;
}

/** The props that a story's controls set. Throws if a control's value is invalid. */
export function readControls(story: Story): ControlValues {
  const props = argsToProps(story);
  const replayProp = ['savedGame', 'ghost'].find((name) => props[name]);
  const overridden = replayProp ? Object.keys(props).filter(isRule) : [];
  for (const name of overridden) delete props[name];

  const rules = (props.savedGame ?? props.ghost ?? props.replay)?.options ?? props;
  const engine = createEngineFor(rules.twists);
  if (engine) props.engine = engine;

  // The maze's other fields are invalid without an algorithm.
  if (props.maze && !props.maze.algorithm && !resolveOptions({ preset: props.preset }).maze) {
    props.maze = { algorithm: 'backtracker', ...props.maze };
  }
  if (typeof props.bots === 'string') {
    const { preset, cols, rows, snakes } = rules;
    props.bots = assignBots(
      props.bots,
      countSnakes(resolveOptions({ preset, cols, rows, snakes })),
    );
  }

  if (!overridden.length) return { props };
  return {
    props,
    notice: `The ${replayProp} brings its own rules. Until you clear it, these controls have no effect: ${overridden.join(', ')}.`,
  };
}

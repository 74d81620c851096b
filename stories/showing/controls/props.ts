import { countSnakes, resolveOptions } from '@snake/core';
import type { Args, StoryContext } from '@storybook/react-vite';
import { isRule } from '../tables/rows';
import { rowsFor } from './args';
import { seat } from './bots';
import { controlOf } from './controls';

type Story = Pick<StoryContext, 'component' | 'args'>;

export interface Choices {
  props: Args;
  /** Names the controls that are set and have no effect. */
  notice?: string;
}

/** Puts each control's value where the component wants it, and drops those that are blank. */
function gather(story: Story): Args {
  const rows = new Map(rowsFor(story).map((row) => [row.key, row]));
  const props: Args = {};
  for (const [key, arg] of Object.entries(story.args)) {
    const row = rows.get(key);
    const { blank, toProp } = row ? controlOf(row) : {};
    if (arg === undefined) continue;
    if (blank !== undefined && JSON.stringify(arg) === JSON.stringify(blank)) continue;
    const prop = toProp && arg !== null ? toProp(arg) : arg;
    if (row?.parent) props[row.parent] = { ...props[row.parent], [row.field.name]: prop };
    else props[key] = prop;
  }
  return props;
}

/** The props that a story's controls stand for. Throws if a control holds something unreadable. */
export function readControls(story: Story): Choices {
  const props = gather(story);
  const replayProp = ['savedGame', 'ghost'].find((name) => props[name]);
  const overridden = replayProp ? Object.keys(props).filter(isRule) : [];
  for (const name of overridden) delete props[name];

  // A corridor's width means nothing until there is a maze.
  if (props.maze && !props.maze.algorithm && !resolveOptions({ preset: props.preset }).maze) {
    props.maze = { algorithm: 'backtracker', ...props.maze };
  }
  if (typeof props.bots === 'string') {
    const { preset, cols, rows, snakes } = replayProp ? props[replayProp].options : props;
    props.bots = seat(props.bots, countSnakes(resolveOptions({ preset, cols, rows, snakes })));
  }

  if (!overridden.length) return { props };
  return {
    props,
    notice: `The ${replayProp} brings its own rules. Until you clear it, these controls have no effect: ${overridden.join(', ')}.`,
  };
}

import type { ArgTypes, Args, StoryContext } from '@storybook/react-vite';
import { EXPORTS } from '../source-code/exports';
import { describeRow, hasTable, getTableRows, type Row } from '../tables/rows';
import { getControl } from './controls';

type Story = Pick<StoryContext, 'component' | 'argTypes' | 'initialArgs'>;

export function getStoryRows({ component }: Pick<Story, 'component'>): Row[] {
  const name = EXPORTS.get(component)?.name ?? '';
  return hasTable(name) ? getTableRows(name) : [];
}

/** A row and a control for each prop of the story's component. The story's own `argTypes` override them. */
export function getArgTypes(story: Story): ArgTypes {
  const argTypes: ArgTypes = {};
  for (const row of getStoryRows(story)) {
    const { argType, help } = getControl(row);
    const described = describeRow(row);
    argTypes[row.key] = {
      ...described,
      ...argType,
      ...(help && { description: `${described.description}\n\n${help}` }),
      ...(row.field.isRequired && { type: { name: 'string', required: true } }),
      ...story.argTypes[row.key],
    };
  }
  const others = Object.entries(story.argTypes).filter(([key]) => !(key in argTypes));
  return { ...argTypes, ...Object.fromEntries(others) };
}

/** The initial value of each control, from the props that the story sets. */
export function getInitialArgs(story: Story): Args {
  const args: Args = {};
  for (const row of getStoryRows(story)) {
    const { blank, toArg } = getControl(row);
    const given: Args = story.initialArgs;
    const holder = row.parent ? given[row.parent] : given;
    const prop = holder?.[row.field.name];
    const arg = prop === undefined ? blank : prop !== null && toArg ? toArg(prop) : prop;
    if (arg !== undefined) args[row.key] = arg;
    // Each of its fields has a control, so the object itself is no longer an arg.
    if (row.parent && holder) args[row.parent] = undefined;
  }
  return args;
}

import type { ArgTypes, Args, StoryContext } from '@storybook/react-vite';
import { EXPORTS } from '../source/exports';
import { describeRow, hasTable, rowsOf, type Row } from '../tables/rows';
import { controlOf } from './controls';

type Story = Pick<StoryContext, 'component' | 'argTypes' | 'initialArgs'>;

export function rowsFor({ component }: Pick<Story, 'component'>): Row[] {
  const name = EXPORTS.get(component)?.name ?? '';
  return hasTable(name) ? rowsOf(name) : [];
}

/** A row and a control for each prop of the story's component. Its own `argTypes` go over them. */
export function argTypesOf(story: Story): ArgTypes {
  const argTypes: ArgTypes = {};
  for (const row of rowsFor(story)) {
    const { argType, help } = controlOf(row);
    const described = describeRow(row);
    argTypes[row.key] = {
      ...described,
      ...argType,
      ...(help && { description: `${described.description}\n${help}` }),
      ...(row.field.isRequired && { type: { name: 'string', required: true } }),
      ...story.argTypes[row.key],
    };
  }
  const others = Object.entries(story.argTypes).filter(([key]) => !(key in argTypes));
  return { ...argTypes, ...Object.fromEntries(others) };
}

/** What each control holds at first, given the props that the story is written with. */
export function startingArgs(story: Story): Args {
  const args: Args = {};
  for (const row of rowsFor(story)) {
    const { blank, toArg } = controlOf(row);
    const given: Args = story.initialArgs;
    const holder = row.parent ? given[row.parent] : given;
    const prop = holder?.[row.field.name];
    const arg = prop === undefined ? blank : prop !== null && toArg ? toArg(prop) : prop;
    if (arg !== undefined) args[row.key] = arg;
    // Its fields' own controls hold it from here on.
    if (row.parent && holder) args[row.parent] = undefined;
  }
  return args;
}

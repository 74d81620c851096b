import {
  Controls,
  Description,
  DocsContext,
  DocsStory,
  Heading,
  Primary,
  Source,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import {
  Fragment,
  useContext,
  type ComponentProps,
  type ReactElement,
  type SyntheticEvent,
} from 'react';
import { UPDATE_STORY_ARGS } from 'storybook/internal/core-events';
import { getClearedArgs } from '../controls/cleared-number';
import type { ExampleFile } from '../source-code/example-story';
import { PropsTable } from '../tables/props-table';
import type { Tables } from '../tables/tables';

type Language = ComponentProps<typeof Source>['language'];

/** The files that an example imports, each in a block of its own. */
function OtherFiles({ files = [] }: { files?: ExampleFile[] }): ReactElement[] {
  return files.slice(1).map(({ name, code }) => (
    <Fragment key={name}>
      <code>{name}</code>
      <Source dark code={code} language={name.split('.').at(-1) as Language} />
    </Fragment>
  ));
}

/**
 * The docs page of a stories file. It shows each story once. Under API, a component's first story comes with its props table, and a hook's
 * page ends with the tables in `parameters.tables`, by their headings.
 */
export function DocsPage(): ReactElement {
  const { title, component, parameters } = useOf('meta', ['meta']).preparedMeta;
  const { channel, componentStories } = useContext(DocsContext);
  const stories = componentStories();
  const hasProps = title.startsWith('API/') && component !== undefined;
  const tables: Record<string, keyof Tables> = parameters.tables ?? {};

  function clearEmptiedNumber(event: SyntheticEvent): void {
    const updatedArgs = getClearedArgs(event);
    if (updatedArgs) channel.emit(UPDATE_STORY_ARGS, { storyId: stories[0]!.id, updatedArgs });
  }

  return (
    <>
      <Title />
      <Description />
      {hasProps && (
        <>
          <Description of={stories[0]!.moduleExport} />
          <Primary />
          <div onInput={clearEmptiedNumber}>
            <Controls />
          </div>
        </>
      )}
      {stories.slice(hasProps ? 1 : 0).map((story) => (
        <Fragment key={story.id}>
          <DocsStory of={story.moduleExport} />
          <OtherFiles files={story.parameters.files} />
        </Fragment>
      ))}
      {Object.entries(tables).map(([heading, table]) => (
        <Fragment key={table}>
          <Heading>{heading}</Heading>
          <PropsTable of={table} />
        </Fragment>
      ))}
    </>
  );
}

import {
  Controls,
  Description,
  DocsContext,
  DocsStory,
  Heading,
  Primary,
  PureArgsTable,
  Source,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import { Fragment, useContext, type ComponentProps, type ReactElement } from 'react';
import type { ExampleFile } from '../source/example';
import { describeRow, rowsOf } from '../tables/rows';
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

function Table({ of }: { of: keyof Tables }): ReactElement {
  const rows = Object.fromEntries(rowsOf(of).map((row) => [row.key, describeRow(row)]));
  return <PureArgsTable rows={rows} />;
}

/**
 * Each story once. Under API, a component's first story comes with its props table, and a hook's
 * page ends with the tables in `parameters.tables`, by their headings.
 */
export function DocsPage(): ReactElement {
  const { title, component, parameters } = useOf('meta', ['meta']).preparedMeta;
  const stories = useContext(DocsContext).componentStories();
  const hasProps = title.startsWith('API/') && component !== undefined;
  const tables: Record<string, keyof Tables> = parameters.tables ?? {};
  return (
    <>
      <Title />
      <Description />
      {hasProps && (
        <>
          <Description of={stories[0]!.moduleExport} />
          <Primary />
          <Controls />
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
          <Table of={table} />
        </Fragment>
      ))}
    </>
  );
}

import React, { type ComponentProps, type ReactElement } from 'react';
import { AddonPanel, SyntaxHighlighter } from 'storybook/internal/components';
import { STORY_PREPARED } from 'storybook/internal/core-events';
import { addons, types, useParameter, type API } from 'storybook/manager-api';
import { create } from 'storybook/theming';
import type { ExampleFile } from '../stories/showing/source/example';

type Language = ComponentProps<typeof SyntaxHighlighter>['language'];

addons.setConfig({
  // A board needs the window's height, so the controls go beside it.
  layout: { navSize: 240, panelPosition: 'right', rightPanelWidth: 480 },
  theme: create({ base: 'light', brandTitle: 'Snake' }),
});

/** The Code panel holds one file. These are the ones that it imports. */
function OtherFiles(): ReactElement[] {
  const [, ...files] = useParameter<ExampleFile[]>('files', []);
  return files.map(({ name, code }) => (
    <React.Fragment key={name}>
      <h3 style={{ margin: '12px 10px 0' }}>{name}</h3>
      <SyntaxHighlighter copyable padded language={name.split('.').at(-1) as Language}>
        {code}
      </SyntaxHighlighter>
    </React.Fragment>
  ));
}

/** An example has no controls. Storybook would keep their panel selected, and show nothing. */
function openExamplesOnCode(api: API): void {
  let wasExample = false;
  api.on(STORY_PREPARED, ({ parameters }) => {
    const isExample = 'files' in parameters;
    if (isExample) api.setSelectedPanel('storybook/docs/panel');
    else if (wasExample) api.setSelectedPanel('addon-controls');
    wasExample = isExample;
  });
}

addons.register('snake', (api) => {
  openExamplesOnCode(api);
  addons.add('snake/other-files', {
    type: types.PANEL,
    title: 'Other files',
    paramKey: 'files',
    disabled: (parameters) => !(parameters?.files?.length > 1),
    render: ({ active = false }) => (
      <AddonPanel active={active}>
        <OtherFiles />
      </AddonPanel>
    ),
  });
});

import React, { type ComponentProps, type ReactElement } from 'react';
import { AddonPanel, SyntaxHighlighter } from 'storybook/internal/components';
import { STORY_PREPARED } from 'storybook/internal/core-events';
import type { API_StoryEntry } from 'storybook/internal/types';
import { addons, types, useParameter, type API } from 'storybook/manager-api';
import { create } from 'storybook/theming';
import { keepArgsInUrl } from './controls/args-in-url';
import { getClearedArgs } from './controls/cleared-number';
import type { ExampleFile } from './source-code/example-story';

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

function clearEmptiedNumbers(api: API): void {
  document.addEventListener('input', (event) => {
    const args = (event.target as Element).closest('.docblock-argstable') && getClearedArgs(event);
    if (args) api.updateStoryArgs(api.getCurrentStoryData() as API_StoryEntry, args);
  });
}

addons.register('snake', (api) => {
  keepArgsInUrl(api);
  clearEmptiedNumbers(api);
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

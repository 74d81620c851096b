import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  // A board needs the window's height, so the controls go beside it.
  layout: { panelPosition: 'right', rightPanelWidth: 440 },
  theme: create({ base: 'light', brandTitle: 'Snake' }),
});

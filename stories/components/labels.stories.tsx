import { koreanLabels, SnakeBoard } from '@snake/react';
import type { Meta, StoryObj } from '@storybook/react-vite';

/**
 * The `labels` prop replaces any text that is shown or spoken. Keep the `{placeholders}`. The
 * [reference](?path=/docs/docs-reference-labels--docs) covers the words of twists and of food varieties.
 */
export default {
  title: 'API/Labels',
  parameters: { tables: { 'Every label': 'Labels' } },
} satisfies Meta<typeof SnakeBoard>;

/** `koreanLabels` is a full set. */
export const Korean: StoryObj<typeof SnakeBoard> = {
  render: () => <SnakeBoard seed={1} lang="ko" labels={koreanLabels} />,
  parameters: { controls: { disable: true } },
};

import type { StoryObj } from '@storybook/react-vite';
import { createElement, type ComponentType } from 'react';

/** A story that runs an example, and shows the very file that it runs. */
export function withSource(example: ComponentType, code: string, docs: object = {}): StoryObj {
  return {
    render: () => createElement(example),
    parameters: {
      controls: { disable: true },
      docs: {
        source: { code, language: 'tsx' },
        canvas: { sourceState: 'shown' },
        ...docs,
      },
    },
  };
}

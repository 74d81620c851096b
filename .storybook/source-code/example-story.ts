import type { StoryObj } from '@storybook/react-vite';
import { createElement, type ComponentType } from 'react';

export interface ExampleFile {
  /** Its path from the example's folder. */
  name: string;
  /** Its path in the repository. */
  path: string;
  code: string;
}

/** A story that runs an example, and shows its files. The example's own file comes first. */
export function exampleStory(example: ComponentType, files: ExampleFile[]): StoryObj {
  return {
    render: () => createElement(example),
    parameters: {
      files,
      // These panels would be empty. Without them, the story opens on its code.
      controls: { disable: true },
      actions: { disable: true },
      docs: { canvas: { sourceState: 'shown' } },
    },
  };
}

import type { ComponentType, ReactElement } from 'react';

/** A code block that runs: a component, an element, or the id of a story that needs its own frame. */
export type LiveExample = ComponentType | ReactElement | string;

/** What the `manual` plugin makes of a Markdown file. */
export interface PageContent {
  /** The file's text. Each code block is replaced by a tag with its index in `blocks`. */
  markdown: string;
  blocks: { code: string; language: string; title?: string; example?: LiveExample }[];
  /** The address in Storybook of each relative link and image. */
  addresses: Record<string, string>;
}

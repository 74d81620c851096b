import type { Args, Decorator, StoryContext } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { emitTransformCode, useEffect } from 'storybook/preview-api';
import { readControls } from '../controls/props';
import { format } from '../source/format';
import { printApp } from '../source/print';

/** An example's own file, or else an app that renders what the story does with its controls now. */
export async function shownSource(context: StoryContext): Promise<string> {
  const { files } = context.parameters;
  if (files) return files[0].code;
  const render = context.originalStoryFn as (args: Args, context: StoryContext) => ReactNode;
  try {
    return await format(printApp(render(readControls(context).props, context)));
  } catch (error) {
    return `// ${(error as Error).message}`;
  }
}

/** Storybook sends the source again only when its own print changes, and that can't tell two bots apart. */
export const sendSource: Decorator = (story, context) => {
  // Decorators share one context, whose args the frame replaces with props.
  const snapshot = { ...context, args: context.unmappedArgs };
  useEffect(() => void emitTransformCode('Made by shownSource', snapshot));
  return story();
};

import type { Args, StoryContext } from '@storybook/react-vite';
import { useEffect, type ReactNode } from 'react';
import { emitTransformCode } from 'storybook/preview-api';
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

/** Storybook sends the source again only when its own print changes, which can't tell bots apart. */
export function SourceSender({ context }: { context: StoryContext }): null {
  useEffect(() => {
    // By now the frame has replaced the context's args with props.
    const asChosen = { ...context, args: context.unmappedArgs };
    void emitTransformCode('Replaced by shownSource', asChosen);
  });
  return null;
}

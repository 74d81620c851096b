import type { Args, StoryContext } from '@storybook/react-vite';
import { useEffect, type ReactNode } from 'react';
import { emitTransformCode } from 'storybook/preview-api';
import { readControls } from '../controls/read-controls';
import { format } from '../source-code/format';
import { printApp } from '../source-code/print-app';

/** The code to show for a story: an example's own file, or else an app with the controls' values. */
export async function getSourceCode(context: StoryContext): Promise<string> {
  const { files } = context.parameters;
  if (files) return files[0].code;
  const render = context.originalStoryFn as (args: Args, context: StoryContext) => ReactNode;
  try {
    return await format(printApp(render(readControls(context).props, context)));
  } catch (error) {
    return `// ${(error as Error).message}`;
  }
}

/** Updates the Code panel after each render. Storybook's own check misses a change of a function prop. */
export function SourceCodeUpdater({ context }: { context: StoryContext }): null {
  useEffect(() => {
    // By now the decorator has replaced the context's args with props.
    const asChosen = { ...context, args: context.unmappedArgs };
    void emitTransformCode('Replaced by getSourceCode', asChosen);
  });
  return null;
}

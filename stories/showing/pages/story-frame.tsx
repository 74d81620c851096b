import { encodeReplay } from '@snake/core/replay';
import type { Args, Decorator, StoryContext } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { action } from 'storybook/actions';
import { rowsFor } from '../controls/args';
import { readControls } from '../controls/props';
import { isCallback } from '../tables/rows';
import { LinkCatcher } from './link-catcher';
import { RefusalBoundary } from './refusal-boundary';
import { SourceSender } from './shown-source';

interface Props {
  Story: Parameters<Decorator>[0];
  context: StoryContext;
}

/** Callbacks that log under Actions. A replay is logged as text, ready to paste into a control. */
function loggersFor(context: StoryContext): Args {
  const names = rowsFor(context)
    .map(({ key }) => key)
    .filter(isCallback);
  return Object.fromEntries(
    names.map((name) => [
      name,
      (value: Args) =>
        action(name)(value?.replay ? { ...value, replay: encodeReplay(value.replay) } : value),
    ]),
  );
}

function StoryWithProps({ Story, context }: Props): ReactElement {
  const { props, notice } = readControls(context);
  return (
    <>
      {notice && (
        <p role="status" className="story-note">
          {notice}
        </p>
      )}
      <Story args={{ ...loggersFor(context), ...props }} />
    </>
  );
}

/** The page round every story. It gives an example no style, so that it looks the same pasted. */
export const storyFrame: Decorator = (Story, context) => (
  <div className="story" style={{ maxWidth: context.parameters.width }}>
    {/* The key begins a new game on each change, and lets a refused one try again. */}
    <RefusalBoundary key={JSON.stringify(context.args)}>
      <LinkCatcher>
        <StoryWithProps Story={Story} context={context} />
      </LinkCatcher>
    </RefusalBoundary>
    <SourceSender context={context} />
  </div>
);

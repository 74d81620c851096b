import type { Args, Decorator, StoryContext } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { action } from 'storybook/actions';
import { getStoryRows } from '../controls/args';
import { readControls } from '../controls/read-controls';
import { allReplays } from '../controls/twists';
import { isCallback } from '../tables/rows';
import { LinkCatcher } from './link-catcher';
import { ErrorBoundary } from './error-boundary';
import { SourceCodeUpdater } from '../source-code/get-source-code';

interface Props {
  Story: Parameters<Decorator>[0];
  context: StoryContext;
}

/** Callbacks that log under Actions. A replay is logged as text, ready to paste into a control. */
function createLoggers(context: StoryContext): Args {
  const names = getStoryRows(context)
    .map(({ key }) => key)
    .filter(isCallback);
  return Object.fromEntries(
    names.map((name) => [
      name,
      (value: Args) =>
        action(name)(
          value?.replay ? { ...value, replay: allReplays.encodeReplay(value.replay) } : value,
        ),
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
      <Story args={{ ...createLoggers(context), ...props }} />
    </>
  );
}

/** Wraps every story. It adds no styles to an example, so a copy of it looks the same in an app. */
export const storyDecorator: Decorator = (Story, context) => (
  <div className="story" style={{ maxWidth: context.parameters.width }}>
    {/* The key starts a new game, and clears any error, whenever a control changes. */}
    <ErrorBoundary key={JSON.stringify(context.args)}>
      <LinkCatcher>
        <StoryWithProps Story={Story} context={context} />
      </LinkCatcher>
    </ErrorBoundary>
    <SourceCodeUpdater context={context} />
  </div>
);

import { STORY_ARGS_UPDATED, STORY_CHANGED, STORY_RENDERED } from 'storybook/internal/core-events';
import type { API_StoryEntry } from 'storybook/internal/types';
import type { API } from 'storybook/manager-api';

const PARAM = 'values';

/** Storybook's own `args` parameter drops text with punctuation, and reads an empty number as 0. */
function needsOwnParam({ argTypes }: API_StoryEntry, name: string, value: unknown): boolean {
  const { type } = (argTypes?.[name]?.control ?? {}) as { type?: string };
  return type === 'text' || type === 'object' || (type === 'number' && value === '');
}

/** Storybook doesn't escape the parameters that it writes, so this one is JSON in base64url. */
function formatParam(args: [string, unknown][]): string {
  const bytes = new TextEncoder().encode(JSON.stringify(Object.fromEntries(args)));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function parseParam(text: string | null): [string, unknown][] {
  try {
    const binary = atob((text ?? '').replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return Object.entries(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    // A link without it, or one that was cut short, still opens, with the args that Storybook could read.
    return [];
  }
}

/** Keeps the values of text and JSON controls in the URL, so that a link opens the same game. */
export function keepArgsInUrl(api: API): void {
  const getStory = (): API_StoryEntry => api.getCurrentStoryData() as API_StoryEntry;
  const linked = parseParam(new URLSearchParams(location.search).get(PARAM));

  function save(): void {
    const story = getStory();
    const changed = Object.entries(story?.args ?? {}).filter(
      ([name, value]) =>
        needsOwnParam(story, name, value) &&
        JSON.stringify(value) !== JSON.stringify(story.initialArgs?.[name]),
    );
    const text = changed.length ? formatParam(changed) : undefined;
    if (text !== api.getQueryParam(PARAM))
      api.applyQueryParams({ [PARAM]: text }, { replace: true });
  }

  api.once(STORY_RENDERED, () => {
    // A link may set only what a visitor could type into a control.
    const args = linked.filter(([name, value]) => needsOwnParam(getStory(), name, value));
    if (args.length) api.updateStoryArgs(getStory(), Object.fromEntries(args));
  });
  api.on(STORY_ARGS_UPDATED, () => setTimeout(save));
  api.on(STORY_CHANGED, () => setTimeout(save));
}

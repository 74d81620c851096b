import { configure, expect, waitFor } from 'storybook/test';

// Nothing is timed. This only ends a wait that would never end.
configure({ asyncUtilTimeout: 30_000 });

export function boardIn(story: HTMLElement): HTMLElement {
  return story.querySelector('[data-snake-board]')!;
}

export async function expectStatus(story: HTMLElement, status: string): Promise<void> {
  await waitFor(() => expect(boardIn(story)).toHaveAttribute('data-status', status));
}

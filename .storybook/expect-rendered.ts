import { expect, waitFor } from 'storybook/test';

function countColors(canvas: HTMLCanvasElement): number {
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** Fails a story that shows an error or a blank board. Storybook's own checks would pass both. */
export async function expectRendered(story: HTMLElement): Promise<void> {
  await expect(story.querySelector('.story-error')?.textContent).toBeUndefined();
  for (const canvas of story.querySelectorAll('canvas')) {
    await waitFor(() => expect(countColors(canvas)).toBeGreaterThan(2), { timeout: 30_000 });
  }
}

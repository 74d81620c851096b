import { join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import type * as Rooms from '../../apps/demo/scripts/start-rooms.ts';
import { root } from '../../scripts/set-up.mjs';
import { sourceAliases } from '../../scripts/source-aliases.mjs';

/** Under `npm run storybook`, starts a room server for the online story, unless one is given. */
export function roomServerPlugin(): Plugin {
  return {
    name: 'snake:room-server',
    apply: (_, { command }) =>
      command === 'serve' && !process.env.VITEST && !process.env.VITE_SNAKE_SERVER,
    async config() {
      // Loaded through Vite, so that it runs from source and needs no build.
      const { module } = await runnerImport<typeof Rooms>(
        join(root, 'apps/demo/scripts/start-rooms.ts'),
        { resolve: { alias: sourceAliases } },
      );
      const { url } = await module.startRooms();
      return { define: { 'import.meta.env.VITE_SNAKE_SERVER': JSON.stringify(url) } };
    },
  };
}

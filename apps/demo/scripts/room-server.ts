import type { SnakeServer } from '@snake/online/server';
import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';
import { sourceAliases } from '../../../scripts/source-aliases.mjs';

const PATH = '/rooms';

/** Vite reads its config without the aliases, and on a fresh clone nothing is built. */
async function startFromSource(): Promise<SnakeServer> {
  const file = fileURLToPath(new URL('start-rooms.ts', import.meta.url));
  const { module } = await runnerImport<typeof import('./start-rooms')>(file, {
    resolve: { alias: sourceAliases },
  });
  return module.startRooms();
}

/** Lets in the dev server's own pages at any address: the room server allows requests with no origin. */
function removeOwnOrigin({ headers }: IncomingMessage): undefined {
  if (headers.origin === `http://${headers.host}`) delete headers.origin;
}

function findLocalNetworkAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((one) => one?.family === 'IPv4' && !one.internal)?.address;
}

/**
 * Runs a room server beside the development server, unless `VITE_SNAKE_SERVER` names another. Pages
 * reach it through their own address, so `--host` opens both to the local network.
 */
export function roomServer(): Plugin {
  let close: () => Promise<void>;
  return {
    name: 'snake-room-server',
    apply: (_, { command, isPreview }) =>
      command === 'serve' && !isPreview && !process.env.VITE_SNAKE_SERVER,
    async config({ server }) {
      const rooms = await startFromSource();
      close = rooms.close;
      console.log(`Snake rooms are at ${rooms.url}`);
      const networkAddress = server?.host ? findLocalNetworkAddress() : undefined;
      const rewrite = (path: string): string => path.slice(PATH.length);
      return {
        define: {
          'import.meta.env.VITE_SNAKE_SERVER': JSON.stringify(PATH),
          'import.meta.env.VITE_LOCAL_NETWORK_ADDRESS': JSON.stringify(networkAddress ?? ''),
        },
        server: {
          proxy: {
            [`${PATH}/`]: {
              target: rooms.url,
              ws: true,
              xfwd: true,
              rewrite,
              bypass: removeOwnOrigin,
            },
          },
        },
      };
    },
    configureServer: ({ httpServer }) => void httpServer?.once('close', close),
  };
}

// Serves the build as a static host would, from a folder that the build knows nothing of.
import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

const { port, pathname } = new URL(process.argv[2]);

await preview({
  configFile: false,
  root: fileURLToPath(new URL('..', import.meta.url)),
  base: pathname,
  appType: 'mpa',
  preview: { host: 'localhost', port: Number(port), strictPort: true },
});

// The worker thread of `snake-server`. Any message from the main thread stops it.
import { parentPort } from 'node:worker_threads';
import { createSnakeServer } from '../server';
import { readArguments, USAGE } from './read-arguments';

async function serve(): Promise<void> {
  const options = await readArguments(process.argv.slice(2));
  if (!options) return console.log(USAGE);
  const server = await createSnakeServer(options);
  parentPort!.once('message', () => server.close().then(() => process.exit(0)));
  console.log(`Snake rooms are at ${server.url}`);
}

serve().catch((error: Error) => {
  console.error(`snake-server: ${error.message}\nSee snake-server --help.`);
  process.exit(1);
});

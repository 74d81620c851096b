#!/usr/bin/env node
import { createSnakeServer } from '../server';
import { readArguments, USAGE } from './read-arguments';

async function main(): Promise<void> {
  const options = await readArguments(process.argv.slice(2));
  if (!options) return console.log(USAGE);
  const server = await createSnakeServer(options);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => server.close().then(() => process.exit(0)));
  }
  console.log(`Snake rooms are at ${server.url}`);
}

main().catch((error: Error) => {
  console.error(`snake-server: ${error.message}\nSee snake-server --help.`);
  process.exitCode = 1;
});

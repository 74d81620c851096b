import { createSnakeServer } from '@snake/online/server';

createSnakeServer({ port: 0 }).then(async (server) => {
  console.log(await (await fetch(`${server.url}/health`)).text());
  await server.close();
  // @ts-expect-error Not a number.
  await createSnakeServer({ port: 'any' }).catch((error) => console.log(error.name));
});

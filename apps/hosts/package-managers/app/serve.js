import { createSnakeServer } from '@snake/online/server';

const server = await createSnakeServer({ port: 0 });
console.log(await (await fetch(`${server.url}/health`)).text());
await server.close();

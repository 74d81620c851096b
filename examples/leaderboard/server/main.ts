import { once } from 'node:events';
import { createServer } from 'node:http';
import { createApp } from './app';
import { openDatabase } from './database';

const { HOST = '127.0.0.1', PORT = 3000, PROXIES = 0 } = process.env;
const { DATABASE_URL, DATA_FOLDER = 'data' } = process.env;

// The port is taken first, so that a second copy stops before it opens PGlite's folder.
const server = createServer().listen(Number(PORT), HOST);
await once(server, 'listening');

const database = await openDatabase(DATABASE_URL, DATA_FOLDER);
server.on('request', createApp(database, { proxies: Number(PROXIES) }));
// Requests that came in the meantime would never be answered.
server.closeAllConnections();
console.log(`The leaderboard is at http://${HOST}:${PORT}`);

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => server.close());
}
await once(server, 'close');
await database.close();

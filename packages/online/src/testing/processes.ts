import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { waitUntil } from './players';

const COMMAND = fileURLToPath(new URL('../command/main.ts', import.meta.url));

export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

export async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function start({ onTestFinished }, program, args) {
  const child = spawn(program, args, { env: { ...process.env, REDIS_URL: '' } });
  onTestFinished(() => child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exitCode = once(child, 'close').then(([code]) => code);
  return { child, exitCode, printed: () => output };
}

export function runCommand(context, ...args) {
  return start(context, process.execPath, ['--import', 'tsx', COMMAND, ...args]);
}

export async function startServerProcess(context, ...args) {
  const command = runCommand(context, '--port', '0', ...args);
  const [url] = await waitUntil(() => command.printed().match(/http:\S+(?=\n)/));
  return { ...command, url };
}

export async function startRedis(context) {
  const port = await findFreePort();
  const redis = start(context, 'redis-server', [
    '--bind',
    '127.0.0.1',
    '--port',
    port,
    '--save',
    '',
  ]);
  await waitUntil(() => redis.printed().includes('Ready to accept connections'));
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

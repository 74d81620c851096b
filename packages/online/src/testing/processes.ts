import { buildSync } from 'esbuild';
import { Redis } from 'ioredis';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { waitUntil } from './players';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

export async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function startProcess({ onTestFinished }, program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, REDIS_URL: '', ...env } });
  onTestFinished(() => child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exitCode = once(child, 'close').then(([code]) => code);
  return { child, exitCode, printed: () => output };
}

let commandPath;

/** Compiles `snake-server` from source, since Node 20 can't load TypeScript in its worker thread. */
function buildCommand() {
  const outdir = pathOf(
    `../../../../node_modules/.cache/snake-server-${process.env.VITEST_POOL_ID}`,
  );
  buildSync({
    entryPoints: [pathOf('../command/main.ts'), pathOf('../command/serve.ts')],
    outdir,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  writeFileSync(`${outdir}/package.json`, '{ "type": "module" }');
  return `${outdir}/main.js`;
}

/** Runs `snake-server` on a free port. */
export function runCommand(context, args = [], env = {}) {
  commandPath ??= buildCommand();
  return startProcess(context, process.execPath, [commandPath, '--port', '0', ...args], env);
}

/** Runs `snake-server`, and waits until it listens. */
export async function startServerProcess(context, args = [], env = {}) {
  const command = runCommand(context, args, env);
  const [url] = await waitUntil(() => command.printed().match(/http:\S+(?=\n)/));
  return { ...command, url };
}

/** Starts an empty Redis. `call` runs one command on it. */
export async function startRedis(context, port) {
  port ??= await findFreePort();
  const args = ['--bind', '127.0.0.1', '--port', port, '--save', ''];
  const redis = startProcess(context, 'redis-server', args);
  await waitUntil(() => redis.printed().includes('Ready to accept connections'));
  const url = `redis://127.0.0.1:${port}`;
  async function call(command) {
    const client = new Redis(url);
    return client.call(...command.split(' ')).finally(() => client.disconnect());
  }
  return { ...redis, port, url, call };
}

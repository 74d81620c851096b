import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { root } from '../../../../scripts/set-up.mjs';

/** The environment of a shell in some other project: only the build cache comes from this checkout. */
function cleanEnvironment() {
  const isOurs =
    /^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|FORCE_COLOR|NODE_(ENV|PATH))/;
  const paths = process.env.PATH!.split(delimiter).filter((dir) => !dir.endsWith('.bin'));
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs.test(name))),
    PATH: paths.join(delimiter),
    NEXT_TELEMETRY_DISABLED: '1',
    // An install from git builds the packages. Those that haven't changed needn't be built twice.
    TURBO_CACHE_DIR: join(root, '.turbo/cache'),
    // npm needn't ask the registry again about every package that it has in its cache.
    npm_config_prefer_offline: 'true',
  };
}

function start(cwd: string, [command, ...args]: string[], env = {}) {
  const child = spawn(command!, args, { cwd, env: { ...cleanEnvironment(), ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return { child, printed: () => stripVTControlCharacters(output) };
}

/** Runs a command to its end, and returns all that it printed. Throws if it fails. */
export async function run(cwd: string, command: string[], env = {}) {
  const { child, printed } = start(cwd, command, env);
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`${command.join(' ')} exited with ${code}:\n${printed()}`);
  return printed();
}

async function stop(child: ChildProcessWithoutNullStreams) {
  if (child.kill()) await once(child, 'exit');
}

/** Starts a server on a port of the system's choice, and waits until it prints its address. */
export async function serve(cwd: string, command: string[], env = {}) {
  const { child, printed } = start(cwd, [...command, '--port', '0'], env);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const [address] = printed().match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/) ?? [];
      if (address) resolve(address);
    });
    child.on('close', () => reject(new Error(`${command.join(' ')} ended:\n${printed()}`)));
  });
  return { url, stop: () => stop(child) };
}

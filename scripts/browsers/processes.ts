import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';

/** Processes that are stopped together, and that never outlive this one. */
export interface Processes {
  start(command: string, env?: Record<string, string>): ChildProcessWithoutNullStreams;
  /** All that they have written to standard error. */
  complaints(): string;
  stop(): Promise<void>;
}

/** Has Linux end the command when its parent ends, even if that is killed outright. */
const END_WITH_PARENT = ['--pdeathsig', 'TERM'];

export function createProcesses(): Processes {
  const children: ChildProcess[] = [];
  let complaints = '';
  return {
    start(command, env) {
      const args = [...END_WITH_PARENT, ...command.split(' ')];
      const child = spawn('setpriv', args, { env: { ...process.env, ...env } });
      child.stderr.on('data', (text) => (complaints += text));
      children.push(child);
      return child;
    },
    complaints: () => complaints,
    async stop() {
      await Promise.all(children.map((child) => child.kill() && once(child, 'exit')));
    },
  };
}

export function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

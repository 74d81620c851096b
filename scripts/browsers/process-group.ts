import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';

/** Processes that are stopped together, and that never outlive this one. */
export interface ProcessGroup {
  start(command: string, env?: Record<string, string>): ChildProcessWithoutNullStreams;
  /** All that they have written to standard error. */
  stderr(): string;
  stop(): Promise<void>;
}

/** Makes Linux stop the command when its parent exits, even if the parent gets SIGKILL. */
const END_WITH_PARENT = ['--pdeathsig', 'TERM'];

export function createProcessGroup(): ProcessGroup {
  const children: ChildProcess[] = [];
  let stderr = '';
  return {
    start(command, env) {
      const args = [...END_WITH_PARENT, ...command.split(' ')];
      const child = spawn('setpriv', args, { env: { ...process.env, ...env } });
      child.stderr.on('data', (text) => (stderr += text));
      children.push(child);
      return child;
    },
    stderr: () => stderr,
    async stop() {
      await Promise.all(children.map((child) => child.kill() && once(child, 'exit')));
    },
  };
}

export function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

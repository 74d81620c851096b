import type { Bot } from '@snake/core/bots';

/** The processor time that this process has used, in milliseconds. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Wraps a bot to report the milliseconds of each decision. Clock time includes other programs, and
 * processor time includes this process's other threads. Both overstate, so the smaller one is used.
 */
export function timed(bot: Bot, record: (ms: number) => void): Bot {
  return (state, player, engine) => {
    const cpuBefore = cpuMs();
    const before = performance.now();
    const direction = bot(state, player, engine);
    record(Math.min(performance.now() - before, cpuMs() - cpuBefore));
    return direction;
  };
}

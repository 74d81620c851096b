import { createGame, selectPlayer, type GameOptions, type GameState } from '@snake/core';
import { createAutopilot, playGame } from '@snake/core/bots';
import { decodeReplay, encodeReplay, replayLimits, type Replay } from '@snake/core/replay';
import { format, report } from './figures';

function timed<T>(work: () => T): [result: T, milliseconds: number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** An autopilot's game, until it ends or has this many turns. */
function record(options: GameOptions, maxTurns = Infinity): Replay {
  let [turns, lastDirection] = [0, selectPlayer(createGame(options)).direction];
  function until(state: GameState): boolean {
    const { direction } = selectPlayer(state);
    if (direction !== lastDirection) turns++;
    lastDirection = direction;
    return turns >= maxTurns;
  }
  return playGame({ options, bots: [createAutopilot()], until }).replay;
}

export async function run(): Promise<void> {
  console.log('Replay text');
  const lengths = Array.from(
    { length: 20 },
    (_, seed) => encodeReplay(record({ seed }, 300)).length,
  );
  const longest = Math.max(...lengths);
  report(
    '300 classic turns',
    `${longest} characters, the longest of 20`,
    'at most 600',
    longest <= 600,
  );

  const full = record({ cols: 30, rows: 30 });
  const game = `${format(full.ticks)} ticks, ${format(full.turns.length)} turns`;
  console.log(`  a whole game on 30×30 (${game}): ${format(encodeReplay(full).length)} characters`);

  const turns = Array.from({ length: 400_000 }, (_, i) => [i * 5, 'up', 0] as const);
  const [text, encoding] = timed(() =>
    encodeReplay({ version: 1, options: {}, turns, ticks: replayLimits.maxTicks }),
  );
  const [, decoding] = timed(() => decodeReplay(text));
  const times = `encoded in ${encoding.toFixed(0)} ms, decoded in ${decoding.toFixed(0)} ms`;
  console.log(`  ${format(turns.length)} turns: ${format(text.length)} characters, ${times}`);
}

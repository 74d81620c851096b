import { sameCell, selectHead, selectLives, type GameState } from '@snake/core';
import { openReplay, stepReplay, type Replay } from '@snake/core/replay';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { startProxy, type Proxy } from '../../../../packages/online/src/testing/proxy';
import { format, report, sampleSize } from '../figures';
import { startPlayer, type Player, type SeenTurn } from './player';
import { startServer } from './server-process';

const ONE_WAY_MS = 75;
const JITTER_MS = 30;
const GAME_MS = 15_000;
const MAX_OFFLINE_MS = 3000;
const GAMES_AT_ONCE = 20;
const NAMES = ['Red', 'Blue', 'Green', 'Gold'];

/** How one game went for one of its players. */
interface PlayerReport extends Pick<Player, 'outcomes'> {
  /** For each of their turns, whether it happened where they saw it. */
  turns: boolean[];
  isExact: boolean;
  drops: number;
  hasSeat: boolean;
  bytesPerSecond: number;
}

function statesOf(replay: Replay): GameState[] {
  const states = [];
  for (let state: GameState | null = openReplay(replay); state; state = stepReplay(replay, state)) {
    states[state.tick] = state;
  }
  return states;
}

/** A turn that was made just after the game had ended for that snake is neither kept nor lost. */
function judgeTurns(turns: SeenTurn[], replay: Replay): boolean[] {
  const states = statesOf(replay);
  return turns
    .filter(({ tick, player }) => tick < replay.ticks && selectLives(states[tick]!, player))
    .map(
      ({ tick, player, direction, head }) =>
        sameCell(selectHead(states[tick]!, player), head) &&
        replay.turns.some((turn) => isDeepStrictEqual(turn, [tick, direction, player])),
    );
}

/** Cuts a connection at random moments until its player has a result, and counts the cuts. */
async function dropAtRandom(proxy: Proxy, { session }: Player): Promise<number> {
  for (let drops = 0; ; drops++) {
    await sleep((Math.random() * GAME_MS * 2) / 3);
    if (session.store.getState().game!.end) return drops;
    proxy.cut();
    await sleep(Math.random() * MAX_OFFLINE_MS);
    proxy.restore();
  }
}

async function playGame(url: string, hasDrops: boolean): Promise<PlayerReport[]> {
  const delayMs = (): number => ONE_WAY_MS + (2 * Math.random() - 1) * JITTER_MS;
  const rules = { snakes: NAMES.length, food: { count: 3 }, timeLimitMs: GAME_MS };
  const seats: { proxy: Proxy; player: Player }[] = [];
  let code: string | undefined;
  for (const name of NAMES) {
    const proxy = await startProxy(url, delayMs);
    const player = startPlayer({ url: proxy.url, name, code, rules });
    code = await player.until((view) => view.code);
    seats.push({ proxy, player });
  }

  const played = await Promise.all(
    seats.map(async ({ proxy, player }) => {
      player.session.setReady(true);
      await player.until(({ game }) => game?.state.status === 'playing');
      const [startMs, startBytes] = [performance.now(), proxy.traffic.down];
      const dropping = hasDrops ? dropAtRandom(proxy, player) : 0;
      await player.until(({ game }) => game?.end);
      const seconds = (performance.now() - startMs) / 1000;
      const bytesPerSecond = (proxy.traffic.down - startBytes) / seconds;
      return { player, bytesPerSecond, drops: await dropping };
    }),
  );

  // A latecomer has predicted nothing, and is given the server's own record of the game.
  const witness = startPlayer({ url, name: 'Witness', code });
  const replay = (await witness.until(({ game }) => game?.end)).replay as Replay;
  const last = statesOf(replay).at(-1);
  const reports = played.map(({ player: { session, turns, outcomes }, ...figures }) => ({
    ...figures,
    outcomes,
    turns: judgeTurns(turns, replay),
    hasSeat: session.store.getState().game!.player !== null,
    isExact: isDeepStrictEqual(session.store.getState().game!.state, last),
  }));

  for (const { session } of [witness, ...seats.map(({ player }) => player)]) session.leave();
  await sleep(2 * ONE_WAY_MS);
  for (const { proxy } of seats) proxy.close();
  return reports;
}

async function playGames(url: string, games: number, hasDrops: boolean): Promise<PlayerReport[]> {
  const reports: PlayerReport[] = [];
  let begun = 0;
  const workers = Array.from({ length: GAMES_AT_ONCE }, async (_, worker) => {
    await sleep(100 * worker);
    while (begun++ < games) reports.push(...(await playGame(url, hasDrops)));
  });
  await Promise.all(workers);
  return reports;
}

function sum(reports: PlayerReport[], count: (one: PlayerReport) => number): number {
  return reports.reduce((total, one) => total + count(one), 0);
}

/** How a room feels at a round trip of 150 ms. */
export async function run(): Promise<void> {
  const server = await startServer();
  const steady = await playGames(server.url, sampleSize(20, 60), false);
  const dropping = await playGames(server.url, sampleSize(20, 200), true);
  await server.stop();

  const turns = steady.flatMap((one) => one.turns);
  const kept = turns.filter(Boolean).length / turns.length;
  const keptFigure = `${format(100 * kept, 2)}% of ${format(turns.length)}`;
  report('own turns that happen where they were seen', keptFigure, 'at least 99%', kept >= 0.99);

  const all = [...steady, ...dropping];
  const takenBack = sum(all, ({ outcomes }) => outcomes.takenBack);
  const takenBackFigure = `${takenBack} of ${format(sum(all, ({ outcomes }) => outcomes.shown))}`;
  report(
    'deaths and results that were shown and taken back',
    takenBackFigure,
    'none',
    takenBack === 0,
  );

  const exact = dropping.filter(({ isExact }) => isExact).length;
  const drops = sum(dropping, (one) => one.drops);
  const exactFigure = `${exact} of ${dropping.length}, after ${format(drops)} drops in ${dropping.length / NAMES.length} games`;
  report(
    "clients that end on the server's exact state",
    exactFigure,
    'all',
    exact === dropping.length,
  );

  const seatless = dropping.filter(({ hasSeat }) => !hasSeat).length;
  console.log(`       ${seatless} of them lost their seat, and watched the end`);

  const most = Math.max(...steady.map(({ bytesPerSecond }) => bytesPerSecond));
  const mean = sum(steady, ({ bytesPerSecond }) => bytesPerSecond) / steady.length;
  const trafficFigure = `${format(mean)} bytes a second, and ${format(most)} at most`;
  report('traffic to each of four players', trafficFigure, 'under 1,000', most < 1000);
}

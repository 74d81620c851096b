/*
 * Writes a new file of golden replays: a bot's game, once unfinished and once left to run to its end.
 *
 *     npx tsx packages/core/src/testing/add-golden.ts twist-crates '{ "twists": ["crates"], "seed": 1 }'
 */
import { writeFileSync } from 'node:fs';
import { createRival, playGame } from '../bots/index';
import { createReplays } from '../replay/index';
import { engine, replayGolden } from './golden';

const [name, json, botTicks = '150'] = process.argv.slice(2);
const options = JSON.parse(json);
const { encodeReplay } = createReplays(engine);
const hard = createRival('hard');
const lastBotTick = Number(botTicks);
const bot = (game, player) =>
  game.tick < lastBotTick ? hard(game, player, engine) : game.snakes[player].direction;
const play = (maxTicks: number) =>
  playGame({ options, bots: Array(8).fill(bot), engine, maxTicks });

const finished = play(100_000);
if (finished.state.status === 'playing') {
  throw new Error('This game never ends. Give it a goal or a time limit');
}
const unfinished = play(Math.min(lastBotTick, finished.state.tick) - 1);

const entryOf = ({ replay }) => replayGolden(encodeReplay(replay));
const entries = { unfinished: entryOf(unfinished), finished: entryOf(finished) };
// Golden replays are never regenerated, so this refuses a file that exists.
writeFileSync(new URL(`../replay/golden/${name}.json`, import.meta.url), JSON.stringify(entries), {
  flag: 'wx',
});

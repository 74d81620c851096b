/*
 * Writes a new file of golden replays: a bot's game, once unfinished and once left to run to its end.
 *
 *     npx tsx packages/core/src/testing/add-golden.ts twist-crates '{ "twists": ["crates"], "seed": 1 }'
 */
import { writeFileSync } from 'node:fs';
import { createRival } from '../bots/index';
import { selectPlayer, type Action } from '../index';
import { createReplays } from '../replay/index';
import { playersOf } from './cells';
import { engine, replayGolden } from './golden';

const [name, json, botTicks = '150'] = process.argv.slice(2);
const options = JSON.parse(json);
const { createReplay, encodeReplay } = createReplays(engine);
const bot = createRival('hard');

const actions: Action[] = [];
let game = engine.createGame(options);
function send(action: Action) {
  actions.push(action);
  game = engine.reduce(game, action);
}

/** Returns how many actions had been sent when the game was last in play. */
function playUntil(tick: number, isSteered: boolean) {
  let inPlay = actions.length;
  while (game.status === 'playing' && game.tick < tick) {
    inPlay = actions.length;
    const seen = game;
    for (const player of isSteered ? playersOf(seen) : []) {
      if (selectPlayer(seen, player).alive)
        send({ type: 'turn', player, direction: bot(seen, player, engine) });
    }
    send({ type: 'tick' });
  }
  return inPlay;
}

send({ type: 'start' });
const unfinished = playUntil(Number(botTicks), true);
playUntil(100_000, false);
if (game.status === 'playing')
  throw new Error('This game never ends. Give it a goal or a time limit');

const entryOf = (log: Action[]) => replayGolden(encodeReplay(createReplay(options, log)));
const entries = { unfinished: entryOf(actions.slice(0, unfinished)), finished: entryOf(actions) };
// Golden replays are never regenerated, so this refuses a file that exists.
writeFileSync(new URL(`../replay/golden/${name}.json`, import.meta.url), JSON.stringify(entries), {
  flag: 'wx',
});

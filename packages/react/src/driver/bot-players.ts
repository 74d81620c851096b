import { selectPlayers, type GameState } from '@snake/core';
import type { Bot } from '@snake/core/bots';
import { keepIfEqual } from '../props/equal';
import type { Settings } from './options';

/** Which players of one game are bots, and which are human. */
export interface BotPlayers {
  /** Applies the `bots` option. A player who already has a bot keeps that one. */
  assign(bots: Settings['bots']): void;
  /** The bot of each player that has one, in the players' order. */
  list(): [player: number, bot: Bot][];
  /** The players without a bot. The array keeps its identity until it changes. */
  getHumans(): readonly number[];
  /** Records that the current bots have played a tick. */
  markPlayed(): void;
  /** Whether a bot has played any tick for this player. Such a score can't be a best score. */
  hasPlayedFor(player: number): boolean;
}

export function createBotPlayers(state: GameState, firstBots: Settings['bots']): BotPlayers {
  const players = selectPlayers(state);
  const playedFor = new Set<number>();
  let bots = new Map<number, Bot>();
  let humans: readonly number[] = [];

  function assign(given: Settings['bots']): void {
    const withBot = players.filter((player) => given?.[player]);
    // A bot that is written inline is new on every render, and replacing it would lose its memory.
    bots = new Map(withBot.map((player) => [player, bots.get(player) ?? given![player]!]));
    humans = keepIfEqual(
      humans,
      players.filter((player) => !bots.has(player)),
    );
  }

  function markPlayed(): void {
    for (const player of bots.keys()) playedFor.add(player);
  }

  assign(firstBots);
  // A replay doesn't record who steered, so assume that whoever resumes it has played it so far.
  if (state.tick > 0) markPlayed();

  return {
    assign,
    list: () => [...bots],
    getHumans: () => humans,
    markPlayed,
    hasPlayedFor: (player) => playedFor.has(player),
  };
}

import { selectHasEnded, selectPlayer, type GameState } from '@snake/core';
import { isYou, type Scoreboard } from '../players/scoreboard';
import { formatLabel, type BoardLabels } from './labels';
import { describeDeathCause, type Death } from './describe-things';

/** A player's own name, or "Player 2". */
function getPlayerName({ names }: Scoreboard, player: number, labels: BoardLabels): string {
  return names?.[player] || formatLabel(labels.player, { number: player + 1 });
}

/** "You" for the only human player, and otherwise the player's name. */
export function getPlayerNameOrYou(
  scoreboard: Scoreboard,
  player: number,
  labels: BoardLabels,
): string {
  if (isYou(scoreboard, player)) return formatLabel(labels.you, { number: player + 1 });
  return getPlayerName(scoreboard, player, labels);
}

/** "Player 2: Score 3". With only one snake, the name is left out. */
export function prefixWithPlayer(
  news: string,
  scoreboard: Scoreboard,
  player: number,
  labels: BoardLabels,
): string {
  if (!news || scoreboard.standings.length === 1) return news;
  return formatLabel(labels.whose, {
    player: getPlayerNameOrYou(scoreboard, player, labels),
    news,
  });
}

/** What killed a player: "Hit a wall", or among several "You: Hit a wall". */
export function describeDeath(
  state: GameState,
  scoreboard: Scoreboard,
  death: Death & { player: number },
  labels: BoardLabels,
): string {
  const { player, cause, by } = death;
  const isYourself =
    cause === 'self' && !by && scoreboard.standings.length > 1 && isYou(scoreboard, player);
  const news = isYourself ? labels.yourselfDeath : describeDeathCause(state, death, labels);
  return prefixWithPlayer(news, scoreboard, player, labels);
}

/** "You are out", or "Player 2 is out". */
export function describeElimination(
  scoreboard: Scoreboard,
  player: number,
  labels: BoardLabels,
): string {
  const line = isYou(scoreboard, player) ? labels.youOut : labels.out;
  return formatLabel(line, { player: getPlayerName(scoreboard, player, labels) });
}

/** The headline for the game's status, such as "Paused" or "Player 2 wins!". */
export function describeStatus(scoreboard: Scoreboard, labels: BoardLabels): string {
  const { status, standings, winner, endReason, isOver } = scoreboard;
  if (!isOver) return labels[status];
  const isAlone = standings.length === 1;
  if (isAlone && endReason === 'timeUp') return labels.timeUp;
  if (winner === null) return isAlone || !selectHasEnded(scoreboard) ? labels.over : labels.draw;
  if (isYou(scoreboard, winner)) return labels.won;
  return formatLabel(isAlone ? labels.finished : labels.winner, {
    player: getPlayerName(scoreboard, winner, labels),
  });
}

/** Why the game is over: how the only snake or the only human died, or else the `EndReason`. */
export function describeEndReason(
  state: GameState,
  scoreboard: Scoreboard,
  labels: BoardLabels,
): string {
  const { standings, humans, endReason, isOver } = scoreboard;
  if (!isOver) return '';
  const isAlone = standings.length === 1;
  const player = isAlone ? 0 : humans.find((human) => isYou(scoreboard, human));
  if (player !== undefined) {
    const { cause, by } = selectPlayer(state, player);
    if (cause) return describeDeath(state, scoreboard, { player, cause, by }, labels);
  }
  const isTheHeadline = isAlone && endReason === 'timeUp';
  return endReason && !isTheHeadline ? labels[endReason] : '';
}

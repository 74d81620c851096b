import { selectPlayer, type GameState } from '@snake/core';
import { hasEnded } from '../players/players';
import { isYou, type Contest } from '../players/standings';
import { fill, type BoardLabels } from './labels';
import { nameDeath, type Death } from './names';

/** A player's own name, or "Player 2". */
function callPlayer({ names }: Contest, player: number, labels: BoardLabels): string {
  return names?.[player] || fill(labels.player, { number: player + 1 });
}

/** "You", or what anyone would call that player. */
export function namePlayer(contest: Contest, player: number, labels: BoardLabels): string {
  if (isYou(contest, player)) return fill(labels.you, { number: player + 1 });
  return callPlayer(contest, player, labels);
}

/** "Player 2: Score 3". With one snake on the board, whose it is goes without saying. */
export function attribute(
  news: string,
  contest: Contest,
  player: number,
  labels: BoardLabels,
): string {
  if (!news || contest.standings.length === 1) return news;
  return fill(labels.whose, { player: namePlayer(contest, player, labels), news });
}

/** What killed a player: "Hit a wall", or among several "You: Hit a wall". */
export function describeDeath(
  state: GameState,
  contest: Contest,
  death: Death & { player: number },
  labels: BoardLabels,
): string {
  const { player, cause, by } = death;
  const isYourself =
    cause === 'self' && !by && contest.standings.length > 1 && isYou(contest, player);
  const news = isYourself ? labels.yourselfDeath : nameDeath(state, death, labels);
  return attribute(news, contest, player, labels);
}

/** "You are out", or "Player 2 is out". */
export function describeExit(contest: Contest, player: number, labels: BoardLabels): string {
  const line = isYou(contest, player) ? labels.youOut : labels.out;
  return fill(line, { player: callPlayer(contest, player, labels) });
}

/** A headline for where the game stands. */
export function describeStatus(contest: Contest, labels: BoardLabels): string {
  const { status, standings, winner, ending, isOver } = contest;
  if (!isOver) return labels[status];
  const isAlone = standings.length === 1;
  if (isAlone && ending === 'timeUp') return labels.timeUp;
  if (winner === null) return isAlone || !hasEnded(contest) ? labels.over : labels.draw;
  if (isYou(contest, winner)) return labels.won;
  return fill(isAlone ? labels.finished : labels.winner, {
    player: callPlayer(contest, winner, labels),
  });
}

/** Why it is over for a lone snake or the one person here, or else why it ended with snakes alive. */
export function describeCause(state: GameState, contest: Contest, labels: BoardLabels): string {
  const { standings, people, ending, isOver } = contest;
  if (!isOver) return '';
  const isAlone = standings.length === 1;
  const player = isAlone ? 0 : people.find((person) => isYou(contest, person));
  if (player !== undefined) {
    const { cause, by } = selectPlayer(state, player);
    if (cause) return describeDeath(state, contest, { player, cause, by }, labels);
  }
  const isTheHeadline = isAlone && ending === 'timeUp';
  return ending && !isTheHeadline ? labels[ending] : '';
}

import { hasEnded } from '../players/players';
import { isYou, type Contest } from '../players/standings';
import { fill, type BoardLabels } from './labels';

function numberPlayer(player: number, labels: BoardLabels): string {
  return fill(labels.player, { number: player + 1 });
}

/** "You", or "Player 2". */
export function namePlayer(contest: Contest, player: number, labels: BoardLabels): string {
  return fill(isYou(contest, player) ? labels.you : labels.player, { number: player + 1 });
}

/** What killed a player, without saying whom. */
export function nameCause(contest: Contest, player: number, labels: BoardLabels): string {
  const { cause } = contest.standings[player]!;
  if (!cause) return '';
  const isNamedYou = contest.standings.length > 1 && isYou(contest, player);
  return cause === 'self' && isNamedYou ? labels.yourselfDeath : labels[`${cause}Death`];
}

/** "You are out", or "Player 2 is out". */
export function describeExit(contest: Contest, player: number, labels: BoardLabels): string {
  const line = isYou(contest, player) ? labels.youOut : labels.out;
  return fill(line, { player: numberPlayer(player, labels) });
}

/** A headline for where the game stands. */
export function describeStatus(contest: Contest, labels: BoardLabels): string {
  const { status, standings, winner, isOver } = contest;
  if (!isOver) return labels[status];
  const isAlone = standings.length === 1;
  if (winner === null) return isAlone || !hasEnded(contest) ? labels.over : labels.draw;
  if (isYou(contest, winner)) return labels.won;
  return fill(isAlone ? labels.finished : labels.winner, { player: numberPlayer(winner, labels) });
}

/** Why it is over for a lone snake, or for the one person here. Among several, it says whose it is. */
export function describeCause(contest: Contest, labels: BoardLabels): string {
  const { standings, people, isOver } = contest;
  if (!isOver) return '';
  if (standings.length === 1) return nameCause(contest, 0, labels);

  const you = people.find((person) => isYou(contest, person));
  if (you === undefined) return '';
  const news = nameCause(contest, you, labels);
  return news && fill(labels.whose, { player: namePlayer(contest, you, labels), news });
}

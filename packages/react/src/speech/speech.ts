import { selectFood, selectHead } from '@snake/core';
import { fill, type BoardLabels } from '../labels/labels';
import {
  describeCause,
  describeExit,
  describeStatus,
  nameCause,
  namePlayer,
} from '../labels/outcome';
import { isOnBoard } from '../players/players';
import type { Snapshot } from '../store/game-store';
import type { News } from '../store/news';
import { locate, lookAround } from './surroundings';

function joinSentences(lines: string[]): string {
  const said = lines.filter(Boolean);
  const isUnfinished = (line: string, index: number): boolean =>
    index < said.length - 1 && !/[.!?…。！？]$/.test(line);
  return said.map((line, index) => (isUnfinished(line, index) ? `${line}.` : line)).join(' ');
}

/** "Score 3", with whose it is unless that goes without saying. */
function tellScore({ overview }: Snapshot, player: number, labels: BoardLabels): string {
  const { standings, people } = overview;
  const news = `${labels.score} ${standings[player]!.score}`;
  if (standings.length === 1 || people.length === 1) return news;
  return fill(labels.whose, { player: namePlayer(overview, player, labels), news });
}

function tellStatus(now: Snapshot, labels: BoardLabels): string[] {
  const { overview } = now;
  const lines = [describeStatus(overview, labels), describeCause(overview, labels)];
  if (!overview.isOver) return lines;
  const scorers = overview.people.length ? overview.people : [overview.winner ?? 0];
  return [...lines, ...scorers.map((player) => tellScore(now, player, labels))];
}

function tellTwists({ state }: Snapshot, labels: BoardLabels): string[] {
  return state.options.twists.map((twist) => labels[`${twist}Twist`]);
}

function tellNews(news: News, now: Snapshot, labels: BoardLabels): string[] {
  const { state, overview } = now;
  const { player } = news;
  switch (news.type) {
    case 'die':
      return [describeExit(overview, player, labels), nameCause(overview, player, labels)];
    case 'refuse':
      return [state.status === 'paused' ? labels.paused : labels.refused];
    case 'eat': {
      const kind = news.food?.kind ?? 'apple';
      const bonus = selectFood(state).find((food) => food.expires);
      const meal = [kind === 'apple' ? '' : labels[kind], tellScore(now, player, labels)];
      return [
        ...(overview.people.includes(player) ? meal : []),
        bonus ? locate(bonus, selectHead(state, overview.people[0]), labels) : '',
      ];
    }
    default:
      return [];
  }
}

function tellSurroundings({ state, overview }: Snapshot, labels: BoardLabels): string[] {
  const { people } = overview;
  return people
    .filter((person) => isOnBoard(state, person))
    .flatMap((person) => [
      people.length > 1 ? namePlayer(overview, person, labels) : '',
      ...lookAround(state, person, labels),
    ]);
}

/** What a screen reader should say of a game that it comes upon half played, or ''. */
export function describeOpening(now: Snapshot, labels: BoardLabels): string {
  const { status, people, isTurnBased } = now.overview;
  if (status !== 'paused' || !isTurnBased) return '';
  return joinSentences([
    labels.paused,
    ...tellTwists(now, labels),
    ...people.map((person) => tellScore(now, person, labels)),
    ...tellSurroundings(now, labels),
  ]);
}

/**
 * What a screen reader should say about a change, or '' if it is not worth a word.
 *
 * @param prompt What a ready board asks for.
 */
export function describeChange(
  now: Snapshot,
  last: Snapshot,
  labels: BoardLabels,
  prompt: string,
): string {
  const { status, people, isOver, isTurnBased } = now.overview;
  const isNewGame = now.round !== last.round;
  const isNewStatus = status !== last.overview.status || isOver !== last.overview.isOver;
  const isNewTick = now.state.tick !== last.state.tick;
  const news = now.news === last.news ? [] : now.news;
  if (status === 'ready') return isNewStatus ? prompt : '';
  if (isNewGame && status === 'paused') return describeOpening(now, labels) || labels.paused;
  if (!isNewStatus && !news.length && !(isTurnBased && isNewTick)) return '';

  const lines = isNewStatus ? tellStatus(now, labels) : [];
  // Turn-based play starts and takes its first step at once, and only the last line is heard.
  if (last.state.tick === 0 && !isOver && (isNewStatus || isTurnBased)) {
    lines.push(...tellTwists(now, labels));
  }
  if (!people.length || isOver) return joinSentences(lines);

  lines.push(...news.flatMap((each) => tellNews(each, now, labels)));
  if (isTurnBased && status === 'playing') lines.push(...tellSurroundings(now, labels));
  return joinSentences(lines);
}

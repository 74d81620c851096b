import type { BoardLabels } from '../labels/labels';
import { nameTwists } from '../labels/names';
import { describeCause, describeStatus, namePlayer } from '../labels/outcome';
import { isOnBoard } from '../players/players';
import type { Snapshot } from '../store/game-store';
import { tellNews, tellScore } from './news-lines';
import { lookAround } from './surroundings';
import { tellTime } from './time-lines';
import { askTwists, hasNewLine } from './twist-lines';

function joinSentences(lines: string[]): string {
  const said = lines.filter(Boolean);
  const isUnfinished = (line: string, index: number): boolean =>
    index < said.length - 1 && !/[.!?…。！？]$/.test(line);
  return said.map((line, index) => (isUnfinished(line, index) ? `${line}.` : line)).join(' ');
}

function tellStatus(now: Snapshot, labels: BoardLabels): string[] {
  const { overview } = now;
  const lines = [describeStatus(overview, labels), describeCause(now.state, overview, labels)];
  if (!overview.isOver) return lines;
  const scorers = overview.people.length ? overview.people : [overview.winner ?? 0];
  return [...lines, ...scorers.map((player) => tellScore(now, player, labels))];
}

/** What the twists have to say to each person, and if asked, what lies around them. */
function brief(now: Snapshot, looksAround: boolean, labels: BoardLabels): string[] {
  const { state, overview } = now;
  const { people } = overview;
  return people
    .filter((person) => isOnBoard(state, person))
    .flatMap((person) => {
      const around = looksAround ? lookAround(state, person, labels) : [];
      const lines = [...askTwists(now, person, labels), ...around].filter(Boolean);
      const needsName = people.length > 1 && lines.length > 0;
      return needsName ? [namePlayer(overview, person, labels), ...lines] : lines;
    });
}

/** The scores that a twist has changed without a meal, which would have told them. */
function tellUnfedScores(now: Snapshot, last: Snapshot, labels: BoardLabels): string[] {
  const scoreIn = ({ overview }: Snapshot, player: number): number | undefined =>
    overview.standings[player]?.score;
  return now.overview.people
    .filter((person) => scoreIn(now, person) !== scoreIn(last, person))
    .filter((person) => !now.news.some(({ type, player }) => type === 'eat' && player === person))
    .map((person) => tellScore(now, person, labels));
}

/** What a screen reader should say of a game that it comes upon half played, or ''. */
export function describeOpening(now: Snapshot, labels: BoardLabels): string {
  const { status, people, isTurnBased } = now.overview;
  if (status !== 'paused' || !isTurnBased) return '';
  return joinSentences([
    labels.paused,
    ...nameTwists(now.state, labels),
    ...people.map((person) => tellScore(now, person, labels)),
    ...brief(now, true, labels),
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
  const { status, people, isOver, isTurnBased, count } = now.overview;
  if (count) return count === last.overview.count ? '' : `${count}`;
  const isNewGame = now.round !== last.round;
  const time = isNewGame ? '' : tellTime(now, last, labels);
  const isPlainTick =
    now.overview === last.overview && !now.news.length && !now.state.options.twists.length;
  if (isPlainTick && !isNewGame && !isTurnBased && !time) return '';

  const isNewStatus =
    last.overview.count > 0 || status !== last.overview.status || isOver !== last.overview.isOver;
  const isNewTick = now.state.tick !== last.state.tick;
  if (status === 'ready') return isNewStatus ? prompt : '';
  if (isNewGame && status === 'paused') return describeOpening(now, labels) || labels.paused;

  const lines = isNewStatus ? tellStatus(now, labels) : [];
  // Turn-based play starts and takes its first step at once, and only the last line is heard.
  const isStep = isTurnBased && isNewTick;
  if (last.state.tick === 0 && !isOver && (isNewStatus || isStep)) {
    lines.push(...nameTwists(now.state, labels));
  }
  if (!people.length || isOver) return joinSentences(lines);

  const freshNews = now.news === last.news ? [] : now.news;
  lines.push(...freshNews.flatMap((news) => tellNews(news, now, labels)), time);
  // On the clock, a line on every tick would only cut off the one before.
  const isDue = isStep || (isNewTick && hasNewLine(now, last, labels));
  if (!isDue && !lines.some(Boolean)) return '';
  return joinSentences([
    ...lines,
    ...tellUnfedScores(now, last, labels),
    ...brief(now, isTurnBased && status === 'playing', labels),
  ]);
}

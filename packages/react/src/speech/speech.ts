import type { BoardLabels } from '../labels/labels';
import { describeTwists } from '../labels/describe-things';
import { describeEndReason, describeStatus, getPlayerNameOrYou } from '../labels/describe-outcome';
import { isOnBoard } from '../players/players';
import type { StoreState } from '../store/game-store';
import { describeAnnouncement, describeScore } from './describe-announcement';
import { joinSentences } from './join-sentences';
import { describeSurroundings } from './surroundings';
import { describeTimeLeft } from './time-warnings';
import { getTwistHints, hasNewTwistHint } from './twist-hints';

function describeNewStatus(now: StoreState, labels: BoardLabels): string[] {
  const { ui } = now;
  const lines = [describeStatus(ui, labels), describeEndReason(now.state, ui, labels)];
  if (!ui.isOver) return lines;
  const scorers = ui.humans.length ? ui.humans : [ui.winner ?? 0];
  return [...lines, ...scorers.map((player) => describeScore(now, player, labels))];
}

/** The twists' hints for each human player, and optionally what is around their snake. */
function describeSituation(
  now: StoreState,
  includeSurroundings: boolean,
  labels: BoardLabels,
): string[] {
  const { state, ui } = now;
  const { humans } = ui;
  return humans
    .filter((human) => isOnBoard(state, human))
    .flatMap((human) => {
      const around = includeSurroundings ? describeSurroundings(state, human, labels) : [];
      const lines = [...getTwistHints(now, human, labels), ...around].filter(Boolean);
      const needsName = humans.length > 1 && lines.length > 0;
      return needsName ? [getPlayerNameOrYou(ui, human, labels), ...lines] : lines;
    });
}

/** The scores that a twist has changed. A score that changed by eating is spoken with the meal. */
function describeOtherScoreChanges(
  now: StoreState,
  last: StoreState,
  labels: BoardLabels,
): string[] {
  const scoreIn = ({ ui }: StoreState, player: number): number | undefined =>
    ui.standings[player]?.score;
  return now.ui.humans
    .filter((human) => scoreIn(now, human) !== scoreIn(last, human))
    .filter(
      (human) => !now.announcements.some(({ type, player }) => type === 'eat' && player === human),
    )
    .map((human) => describeScore(now, human, labels));
}

/** What a screen reader says when a turn-based game opens paused. For other games it is ''. */
export function describeResumedGame(now: StoreState, labels: BoardLabels): string {
  const { status, humans, isTurnBased } = now.ui;
  if (status !== 'paused' || !isTurnBased) return '';
  return joinSentences([
    labels.paused,
    ...describeTwists(now.state, labels),
    ...humans.map((human) => describeScore(now, human, labels)),
    ...describeSituation(now, true, labels),
  ]);
}

/**
 * What a screen reader says about a change in the store, or '' for nothing.
 *
 * @param prompt What a ready board asks for.
 */
export function describeChange(
  now: StoreState,
  last: StoreState,
  labels: BoardLabels,
  prompt: string,
): string {
  const { status, humans, isOver, isTurnBased, countdown } = now.ui;
  if (countdown) return countdown === last.ui.countdown ? '' : `${countdown}`;
  const isNewGame = now.gameId !== last.gameId;
  const time = isNewGame ? '' : describeTimeLeft(now, last, labels);
  const isPlainTick =
    now.ui === last.ui && !now.announcements.length && !now.state.options.twists.length;
  if (isPlainTick && !isNewGame && !isTurnBased && !time) return '';

  const isNewStatus =
    last.ui.countdown > 0 || status !== last.ui.status || isOver !== last.ui.isOver;
  const isNewTick = now.state.tick !== last.state.tick;
  if (status === 'ready') return isNewStatus ? prompt : '';
  if (isNewGame && status === 'paused') return describeResumedGame(now, labels) || labels.paused;

  const lines = isNewStatus ? describeNewStatus(now, labels) : [];
  // A turn-based game starts and takes its first step at once, and only the last update is spoken.
  const isStep = isTurnBased && isNewTick;
  if (last.state.tick === 0 && !isOver && (isNewStatus || isStep)) {
    lines.push(...describeTwists(now.state, labels));
  }
  if (!humans.length || isOver) return joinSentences(lines);

  const newAnnouncements = now.announcements === last.announcements ? [] : now.announcements;
  lines.push(
    ...newAnnouncements.flatMap((announcements) =>
      describeAnnouncement(announcements, now, labels),
    ),
    time,
  );
  // In real-time play, speaking on every tick would keep interrupting the previous line.
  const isDue = isStep || (isNewTick && hasNewTwistHint(now, last, labels));
  if (!isDue && !lines.some(Boolean)) return '';
  return joinSentences([
    ...lines,
    ...describeOtherScoreChanges(now, last, labels),
    ...describeSituation(now, isTurnBased && status === 'playing', labels),
  ]);
}

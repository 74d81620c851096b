import { selectKind, selectLives } from '@snake/core';
import { formatLabel, type BoardLabels } from '../labels/labels';
import { getFoodName } from '../labels/describe-things';
import {
  prefixWithPlayer,
  describeDeath,
  describeElimination,
  getPlayerNameOrYou,
} from '../labels/describe-outcome';
import { isYou } from '../players/scoreboard';
import type { StoreState } from '../store/game-store';
import type { Announcement } from '../store/announcements';
import { describeExpiringItem } from './surroundings';

type AnnouncementOf<Type> = Extract<Announcement, { type: Type }>;

/** Puts the player's name before a line, unless that player is "You". */
function prefixUnlessYou(
  line: string,
  now: StoreState,
  player: number,
  labels: BoardLabels,
): string {
  return isYou(now.ui, player) ? line : prefixWithPlayer(line, now.ui, player, labels);
}

export function describeScore(now: StoreState, player: number, labels: BoardLabels): string {
  return prefixUnlessYou(`${labels.score} ${now.ui.standings[player]!.score}`, now, player, labels);
}

function describeMeal(
  { player, food }: AnnouncementOf<'eat'>,
  now: StoreState,
  labels: BoardLabels,
): string[] {
  const { state, ui } = now;
  // Any snake's meal may have added a bonus that the humans can go for.
  const expiring = describeExpiringItem(state, ui.humans[0]!, labels);
  if (!ui.humans.includes(player)) return [expiring];
  const kind = food && selectKind(state, food.kind);
  const variety = food?.variety;
  const name = kind && (kind.twist || variety) ? getFoodName(kind, variety, labels) : '';
  return [name, describeScore(now, player, labels), expiring];
}

function describeLostLife(
  announcement: AnnouncementOf<'die'>,
  now: StoreState,
  labels: BoardLabels,
): string[] {
  const { player, cause, by } = announcement;
  const { state, ui } = now;
  const death = cause ? describeDeath(state, ui, { player, cause, by }, labels) : '';
  const lives = selectLives(state, player);
  if (!lives) return [death, describeElimination(ui, player, labels)];
  return [death, prefixUnlessYou(`${labels.lives} ${lives}`, now, player, labels)];
}

function describeTwistEvent(
  { event }: AnnouncementOf<'twist'>,
  now: StoreState,
  labels: BoardLabels,
): string[] {
  const { twist, type, label = '', player } = event;
  const words = labels.twists[twist]?.events?.[type] ?? label;
  if (player === undefined) return [formatLabel(words, event)];
  if (!now.ui.humans.includes(player)) return [];
  const line = formatLabel(words, { ...event, player: getPlayerNameOrYou(now.ui, player, labels) });
  return [prefixUnlessYou(line, now, player, labels)];
}

/** The lines that a screen reader speaks for one announcement. */
export function describeAnnouncement(
  announcement: Announcement,
  now: StoreState,
  labels: BoardLabels,
): string[] {
  switch (announcement.type) {
    case 'eat':
      return describeMeal(announcement, now, labels);
    case 'die':
      return describeLostLife(announcement, now, labels);
    case 'twist':
      return describeTwistEvent(announcement, now, labels);
    case 'refuse':
      return [now.state.status === 'paused' ? labels.paused : labels.refused];
    case 'win':
      return [];
  }
}

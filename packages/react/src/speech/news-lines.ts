import { selectKind, selectLives } from '@snake/core';
import { fill, type BoardLabels } from '../labels/labels';
import { nameFood } from '../labels/names';
import { attribute, describeDeath, describeExit, namePlayer } from '../labels/outcome';
import { isYou } from '../players/standings';
import type { Snapshot } from '../store/game-store';
import type { News } from '../store/news';
import { locateFleeting } from './surroundings';

type NewsOf<Type> = Extract<News, { type: Type }>;

/** A line about a player, with whose it is unless it is the listener's. */
function tellOf(line: string, now: Snapshot, player: number, labels: BoardLabels): string {
  return isYou(now.overview, player) ? line : attribute(line, now.overview, player, labels);
}

export function tellScore(now: Snapshot, player: number, labels: BoardLabels): string {
  return tellOf(`${labels.score} ${now.overview.standings[player]!.score}`, now, player, labels);
}

function tellMeal({ player, food }: NewsOf<'eat'>, now: Snapshot, labels: BoardLabels): string[] {
  const { state, overview } = now;
  // Whoever ate, it may have brought something for everyone.
  const fleeting = locateFleeting(state, overview.people[0]!, labels);
  if (!overview.people.includes(player)) return [fleeting];
  const kind = food && selectKind(state, food.kind);
  const variety = food?.variety;
  const name = kind && (kind.twist || variety) ? nameFood(kind, variety, labels) : '';
  return [name, tellScore(now, player, labels), fleeting];
}

function tellDeath(news: NewsOf<'die'>, now: Snapshot, labels: BoardLabels): string[] {
  const { player, cause, by } = news;
  const { state, overview } = now;
  const death = cause ? describeDeath(state, overview, { player, cause, by }, labels) : '';
  const lives = selectLives(state, player);
  if (!lives) return [death, describeExit(overview, player, labels)];
  return [death, tellOf(`${labels.lives} ${lives}`, now, player, labels)];
}

function tellEvent({ event }: NewsOf<'twist'>, now: Snapshot, labels: BoardLabels): string[] {
  const { twist, type, label = '', player } = event;
  const words = labels.twists[twist]?.events?.[type] ?? label;
  if (player === undefined) return [fill(words, event)];
  if (!now.overview.people.includes(player)) return [];
  const line = fill(words, { ...event, player: namePlayer(now.overview, player, labels) });
  return [tellOf(line, now, player, labels)];
}

/** What the people at a board are told of one piece of news. */
export function tellNews(news: News, now: Snapshot, labels: BoardLabels): string[] {
  switch (news.type) {
    case 'eat':
      return tellMeal(news, now, labels);
    case 'die':
      return tellDeath(news, now, labels);
    case 'twist':
      return tellEvent(news, now, labels);
    case 'refuse':
      return [now.state.status === 'paused' ? labels.paused : labels.refused];
    case 'win':
      return [];
  }
}

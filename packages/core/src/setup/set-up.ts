import { copyJson } from '../errors/json';
import type { ResolvedOptions } from '../options/options';
import { reportSpawn } from '../rules/bodies';
import { servePendingFood } from '../rules/serve-food';
import type { Draft } from '../state/draft';
import type { TwistState, RulesVersion } from '../state/game-state';
import { APPLE, toKind, type Kind } from '../entities/kinds';
import type { Twist } from '../twist-api/twist';
import { layOut } from './lay-out';
import { makeFair } from './mark-floor';

function initialTwistState({
  name,
  version,
  label = name,
  traits = {},
  data = {},
}: Twist): TwistState {
  return copyJson({ name, version, label, traits, data, draws: 0, pace: 1, lights: null }, name);
}

export function kindsOf({ name: twist, foods = {}, pieces = {} }: Twist): Kind[] {
  return [
    ...Object.entries(foods).map(([name, kind]) => ({ ...toKind('food', name, kind), twist })),
    ...Object.entries(pieces).map(([name, kind]) => ({ ...toKind('piece', name, kind), twist })),
  ];
}

/** The part of setting up in which no twist's code runs. */
export function draftNewGame(
  options: ResolvedOptions,
  twists: Twist[],
  version: RulesVersion,
): Draft {
  const draft = layOut(options, version);
  // The state carries these, so that selectors, bots and drawing need no engine.
  draft.state.twists = twists.map(initialTwistState);
  draft.state.kinds = [toKind('food', 'apple', APPLE), ...twists.flatMap(kindsOf)];
  if (version > 1) makeFair(draft);
  return draft;
}

export function finishSetUp(draft: Draft): void {
  for (const { twist, game } of draft.twists) twist.onSetUp?.(game);
  reportSpawn(draft, draft.state.snakes);
  servePendingFood(draft);
}

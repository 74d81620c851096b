import { copyJson } from '../errors/json';
import type { ResolvedOptions } from '../options/options';
import { introduce } from '../rules/bodies';
import { serveFood } from '../rules/serve';
import type { Draft } from '../state/draft';
import type { TwistState, Version } from '../state/game-state';
import { APPLE, toKind, type Kind } from '../things/kinds';
import type { Twist } from '../twist-kit/twist';
import { layOut } from './lay-out';
import { makeFair } from './make-fair';

function firstStateOf({ name, version, label = name, traits = {}, data = {} }: Twist): TwistState {
  return copyJson({ name, version, label, traits, data, draws: 0, pace: 1, lights: null }, name);
}

export function kindsOf({ name: twist, foods = {}, pieces = {} }: Twist): Kind[] {
  return [
    ...Object.entries(foods).map(([name, kind]) => ({ ...toKind('food', name, kind), twist })),
    ...Object.entries(pieces).map(([name, kind]) => ({ ...toKind('piece', name, kind), twist })),
  ];
}

/** The part of setting up in which no twist's code runs. */
export function draftNewGame(options: ResolvedOptions, twists: Twist[], version: Version): Draft {
  const draft = layOut(options, version);
  // The state carries these, so that selectors, bots and drawing need no engine.
  draft.state.twists = twists.map(firstStateOf);
  draft.state.kinds = [toKind('food', 'apple', APPLE), ...twists.flatMap(kindsOf)];
  if (version > 1) makeFair(draft);
  return draft;
}

export function setUp(draft: Draft): void {
  for (const { twist, game } of draft.twists) twist.onSetUp?.(game);
  introduce(draft, draft.state.snakes);
  serveFood(draft);
}

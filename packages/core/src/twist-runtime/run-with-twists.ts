import { checkObject, number } from '../errors/checks';
import { checkName } from '../options/check-options';
import { findTwists } from '../options/find-twists';
import { findAreaForFood } from '../placement/reachability';
import type { Draft } from '../state/draft';
import type { TwistState } from '../state/game-state';
import { deepCopy } from '../state/public-copies';
import type { Twist } from '../twist-api/twist';
import type { GameChanges, TwistGame } from '../twist-api/twist-game';
import { addWork } from '../work/count-work';
import { createBoardChanges } from './board-changes';
import { createQueries } from './queries';
import { createRandomChoices } from './random-choices';
import { createSnakeChanges } from './snake-changes';
import { createTwistContext, type TwistContext } from './twist-context';
import { checkTwistVersion } from './twist-versions';

interface TwistBinding {
  twist: Twist;
  game: TwistGame;
  context: TwistContext;
}

function createGameChanges(context: TwistContext): GameChanges {
  const { name, events = {} } = context.twist;
  return {
    setPace(pace) {
      context.currentCall().twistState.pace = context.check(number(0.1, 10), pace, 'pace');
    },
    emit(type, fields = {}) {
      context.check(checkName, type, "an event's type");
      context.check(checkObject, fields, "an event's fields");
      if (fields.player !== undefined) context.snake(fields.player);
      const declared = Object.hasOwn(events, type) ? events[type] : {};
      context
        .state()
        .twistEvents.push(context.json({ ...declared, ...fields, twist: name, type }, 'an event'));
    },
    end(winner) {
      const { draft } = context.currentCall();
      if (!draft.before) context.throwImpossible('the end before the first tick');
      draft.ending ??= { winner: winner === undefined ? null : context.snake(winner).player };
    },
  };
}

function createBinding(twist: Twist): TwistBinding {
  const context = createTwistContext(twist);
  const game: TwistGame = {
    ...createQueries(context),
    ...createRandomChoices(context),
    ...createBoardChanges(context),
    ...createSnakeChanges(context),
    ...createGameChanges(context),
    get options() {
      return context.state().options;
    },
    get tick() {
      return context.state().tick;
    },
    get version() {
      return context.currentCall().twistState.version;
    },
    get twistOptions() {
      const given = context.state().options.twistOptions?.[twist.name];
      return (context.currentCall().options ??= deepCopy({
        ...(twist.options as object),
        ...given,
      }));
    },
    get data() {
      const call = context.currentCall();
      if (!call.isDataCopied) this.data = deepCopy(call.twistState.data);
      return call.twistState.data;
    },
    set data(data) {
      const call = context.currentCall();
      call.twistState.data = data;
      call.isDataCopied = true;
    },
  };
  return { twist, game, context };
}

/** A `game` object has some forty functions, so each twist gets one, which is reused on every tick. */
const bindings = new WeakMap<Twist, TwistBinding>();

function bindingOf(twist: Twist): TwistBinding {
  if (!bindings.has(twist)) bindings.set(twist, createBinding(twist));
  return bindings.get(twist)!;
}

/** Finds the code of one of a game's twists. */
function findTwist(known: readonly Twist[], { name, version }: TwistState): Twist {
  const twist = known.find((one) => one.name === name) ?? findTwists(known, [name])[0]!;
  checkTwistVersion(twist, version, 'invalid-option');
  return twist;
}

/** Runs the set-up or a tick on a draft. Meanwhile the game's twists can read and change it. */
export function runWithTwists(
  known: readonly Twist[],
  draft: Draft,
  run: (draft: Draft) => void,
): void {
  if (!draft.state.twists.length) return run(draft);
  const { twists, snakes } = draft.state;
  addWork(16 + twists.length * (28 + snakes.length * 6));
  const active = twists.map((twist) => bindingOf(findTwist(known, twist)));
  // A hook may itself play a game that has the same twist, so the outer calls are restored afterwards.
  const outerCalls = active.map(({ context }) => context.call);
  active.forEach(({ context }, i) => {
    context.call = { draft, twistState: twists[i]!, isDataCopied: false };
  });
  draft.twists = active;
  draft.findAreaForFood = findAreaForFood;
  try {
    run(draft);
    for (const { context } of active) {
      const { twistState, isDataCopied } = context.currentCall();
      if (isDataCopied) twistState.data = context.json(twistState.data, 'its data');
    }
  } finally {
    active.forEach(({ context }, i) => (context.call = outerCalls[i]));
  }
}

import { checkObject, number } from '../../errors/checks';
import { checkName } from '../../options/check-options';
import { copy } from '../../state/describe';
import type { Draft } from '../../state/draft';
import type { Twist } from '../../twist-kit/twist';
import type { CourseChanges, TwistGame } from '../../twist-kit/twist-game';
import { boardChanges } from './board-changes';
import { chance } from './chance';
import { createDesk, type Desk } from './desk';
import { questions } from './questions';
import { snakeChanges } from './snake-changes';

interface View {
  twist: Twist;
  game: TwistGame;
  desk: Desk;
}

function courseChanges(desk: Desk): CourseChanges {
  const { name, events = {} } = desk.twist;
  return {
    setPace(pace) {
      desk.current().own.pace = desk.check(number(0.1, 10), pace, 'pace');
    },
    emit(type, fields = {}) {
      desk.check(checkName, type, "an event's type");
      desk.check(checkObject, fields, "an event's fields");
      if (fields.player !== undefined) desk.snake(fields.player);
      const declared = Object.hasOwn(events, type) ? events[type] : {};
      desk
        .state()
        .twistEvents.push(desk.json({ ...declared, ...fields, twist: name, type }, 'an event'));
    },
    end(winner) {
      const { draft } = desk.current();
      if (!draft.before) desk.refuse('the end before the first tick');
      draft.ending ??= { winner: winner === undefined ? null : desk.snake(winner).player };
    },
  };
}

function createView(twist: Twist): View {
  const desk = createDesk(twist);
  const game: TwistGame = {
    ...questions(desk),
    ...chance(desk),
    ...boardChanges(desk),
    ...snakeChanges(desk),
    ...courseChanges(desk),
    get options() {
      return desk.state().options;
    },
    get tick() {
      return desk.state().tick;
    },
    get data() {
      const visit = desk.current();
      if (!visit.hasData) this.data = copy(visit.own.data);
      return visit.own.data;
    },
    set data(data) {
      const visit = desk.current();
      visit.own.data = data;
      visit.hasData = true;
    },
  };
  return { twist, game, desk };
}

/** A view is some forty functions, so each twist keeps one, and it is pointed at draft after draft. */
const views = new WeakMap<Twist, View>();

function viewOf(twist: Twist): View {
  if (!views.has(twist)) views.set(twist, createView(twist));
  return views.get(twist)!;
}

/** Does some work on a draft, during which these twists can see and change it. */
export function withTwists(draft: Draft, twists: Twist[], work: (draft: Draft) => void): void {
  if (!twists.length) return work(draft);
  const open = twists.map(viewOf);
  // A hook may itself play a game that has the same twist.
  const outer = open.map(({ desk }) => desk.visit);
  open.forEach(
    ({ desk }, i) => (desk.visit = { draft, own: draft.state.twists[i]!, hasData: false }),
  );
  draft.twists = open;
  try {
    work(draft);
    for (const { desk } of open) {
      const { own, hasData } = desk.current();
      if (hasData) own.data = desk.json(own.data, 'its data');
    }
  } finally {
    open.forEach(({ desk }, i) => (desk.visit = outer[i]));
  }
}

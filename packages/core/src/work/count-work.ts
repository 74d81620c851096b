/*
 * The engine counts its work while it runs, so that a stranger's replay or room can be stopped at a
 * budget. The count depends only on the game, so every machine stops at the same point.
 *
 * The counter is shared by the whole module, which spares every function of the rules a parameter.
 * That is safe because the rules are synchronous, and the count never changes how a game plays.
 */
import { throwError } from '../errors/snake-error';

/** A step is about the time of one look at a cell. A plain tick takes this many. */
const STEPS_PER_PLAIN_TICK = 64;

const counter = { steps: 0, lastAllowedStep: Infinity, maxWork: Infinity };

/** Counts steps of work, and throws `too-large` if they pass the budget of any `countWork`. */
export function addWork(steps: number): void {
  counter.steps += steps;
  if (counter.steps > counter.lastAllowedStep) throwOverBudget();
}

function throwOverBudget(): never {
  const max = counter.maxWork;
  const message = `This game takes more work than the limit of ${max} plain ticks`;
  throwError('too-large', 'too-much-work', message, { max });
}

/**
 * Runs a synchronous task, and returns its value with the work that the core did for it. Work is
 * measured in plain ticks: ticks of one snake on the classic board. As soon as the work passes
 * `maxWork`, the task is stopped with a `too-large` error. Calls can be nested.
 *
 * @example
 * const { value: game, work } = countWork(() => createGame(untrustedOptions), 50_000);
 */
export function countWork<T>(task: () => T, maxWork = Infinity): { value: T; work: number } {
  const outer = { ...counter };
  const lastAllowedStep = outer.steps + maxWork * STEPS_PER_PLAIN_TICK;
  if (lastAllowedStep < outer.lastAllowedStep) Object.assign(counter, { lastAllowedStep, maxWork });
  try {
    const value = task();
    return { value, work: (counter.steps - outer.steps) / STEPS_PER_PLAIN_TICK };
  } finally {
    counter.lastAllowedStep = outer.lastAllowedStep;
    counter.maxWork = outer.maxWork;
  }
}

/*
 * The engine counts its work while it runs, so that a stranger's replay or room can be stopped at a
 * budget. The count depends only on the game, so every machine stops at the same point.
 *
 * The counter is shared by the whole module, which spares every function of the rules a parameter.
 * That is safe because the rules are synchronous, and the count never changes how a game plays.
 */
import { throwError } from '../errors/snake-error';

/** The steps that callers add are fitted to processor time, which `npm run bench -- work` checks. */
const STEPS_PER_PLAIN_TICK = 64;

const counter = { steps: 0, lastAllowedStep: Infinity };

/**
 * Counts steps of work, and throws `too-large` if they pass the budget of any `countWork`. A fraction
 * of a step must have a power of two as its denominator, so that every sum is exact.
 */
export function addWork(steps: number): void {
  counter.steps += steps;
  if (counter.steps > counter.lastAllowedStep) throwOverBudget();
}

function throwOverBudget(): never {
  throwError('too-large', 'too-much-work', 'This game takes more work to play than is allowed');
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
  const { steps: stepsBefore, lastAllowedStep: outerLimit } = counter;
  // Counting from zero makes the result independent of all that the process has run before.
  counter.steps = 0;
  counter.lastAllowedStep = Math.min(outerLimit - stepsBefore, maxWork * STEPS_PER_PLAIN_TICK);
  try {
    const value = task();
    return { value, work: counter.steps / STEPS_PER_PLAIN_TICK };
  } finally {
    counter.steps += stepsBefore;
    counter.lastAllowedStep = outerLimit;
  }
}

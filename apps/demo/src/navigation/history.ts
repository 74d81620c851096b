import { hashOf } from '../links/link';
import type { Setup } from '../rules/setup';
import type { Choice } from '../storage/recent-links';

/** What the demo keeps with each of its steps in the browser's history. */
export interface Step {
  /** Whether it is there only so that Back has a panel to close. */
  isSpare?: boolean;
  /** What the person had chosen by then, if the link was their choice. */
  choice?: Choice;
  /** The name under which they entered an online room, so that a reload goes straight back in. */
  guest?: string;
  /** The settings that they last gave that room. The room itself knows only the library's options. */
  given?: { code: string; setup: Setup };
}

/** WebKit throws at 100 history calls in 10 s, which a held key or spinner would reach. */
const SETTLE_MS = 400;

/** Changes to one setting that follow each other closely. They make one step between them. */
let run: { name: string; timer: number; write?: () => void } | undefined;

function endRun(): void {
  clearTimeout(run?.timer);
  run?.write?.();
  run = undefined;
}

/** `null` for a step that the browser made, as it does for an address that is typed. */
export function currentStep(): Step | null {
  return history.state;
}

export function replaceStep(link: string, step: Step): void {
  history.replaceState(step, '', hashOf(link));
}

/** Adds a step, in the place of a spare one. */
export function addStep(link: string, step: Step): void {
  endRun();
  const isKnown = !step.isSpare && hashOf(link) === location.hash;
  if (currentStep()?.isSpare || isKnown) replaceStep(link, step);
  else history.pushState(step, '', hashOf(link));
}

/** Adds a step for a change to the named setting, or joins the one that is still being made. */
export function addChange(name: string, link: string, step: Step): void {
  const joins = run?.name === name;
  if (joins) clearTimeout(run!.timer);
  else addStep(link, step);
  const write = joins ? () => replaceStep(link, step) : undefined;
  run = { name, write, timer: window.setTimeout(endRun, SETTLE_MS) };
}

/** Calls the listener when Back, Forward or the address bar has moved to another step. */
export function watchHistory(listener: () => void): void {
  addEventListener('popstate', () => {
    // What was waiting to be written belongs to the step that has been left.
    delete run?.write;
    endRun();
    listener();
  });
}

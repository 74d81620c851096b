import { createEngine, type Engine, type Twist } from '@snake/core';
import { call } from '../showing/source/call';

/** The props that turn one added twist on. */
export function rulesOf(twist: Twist): { engine: Engine<Twist>; twists: string[] } {
  return { engine: call(createEngine<Twist>, [twist]), twists: [twist.name] };
}

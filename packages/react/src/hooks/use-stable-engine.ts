import { defaultEngine, type Engine } from '@snake/core';
import { useState } from 'react';
import { check } from '../props/checks';

const signatures = new WeakMap<Engine, string>();

/** Text that is the same for engines whose twists are written the same. */
function signatureOf(engine: Engine): string {
  const withCode = (_: string, value: unknown): unknown =>
    typeof value === 'function' ? String(value) : value;
  if (!signatures.has(engine)) signatures.set(engine, JSON.stringify(engine.twists, withCode));
  return signatures.get(engine)!;
}

/** An engine that keeps its identity while its twists are the same, so it may be written inline. */
export function useStableEngine(engine: Engine | undefined): Engine | undefined {
  check('engine', engine, Array.isArray(engine?.twists), 'an engine from createEngine');
  const [kept, keep] = useState(engine);
  if (kept === engine || (kept && engine && signatureOf(kept) === signatureOf(engine))) return kept;
  keep(engine);
  return engine;
}

/** The same, or the built-in twists alone if the host gives no engine. */
export function useEngine(engine: Engine | undefined): Engine {
  return useStableEngine(engine) ?? defaultEngine;
}

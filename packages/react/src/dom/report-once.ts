import { reportUncaught } from './report-errors';

const reported = /* @__PURE__ */ new Set<string>();

/** Reports a fault that would otherwise come up again with every frame, or on every board. */
export function reportOnce(error: unknown): void {
  if (reported.has(String(error))) return;
  reported.add(String(error));
  reportUncaught(error);
}

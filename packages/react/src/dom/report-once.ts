import { reportUncaught } from './report-errors';

const reported = /* @__PURE__ */ new Set<string>();

/** Reports each error only once, for those that would repeat on every frame or on every board. */
export function reportOnce(error: unknown): void {
  if (reported.has(String(error))) return;
  reported.add(String(error));
  reportUncaught(error);
}

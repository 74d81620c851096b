/** The name of a built-in twist. */
export type TwistName = 'portal' | 'bricks' | 'twin' | 'poison' | 'bonus' | 'drift' | 'peaceful';

/** The twists that every engine knows, in the order in which they run. */
const BUILT_IN: readonly TwistName[] = [
  'portal',
  'bricks',
  'twin',
  'poison',
  'bonus',
  'drift',
  'peaceful',
];

export function isBuiltIn(name: string): name is TwistName {
  return BUILT_IN.includes(name as TwistName);
}

// Hosts get a copy, so that changing theirs for a menu can't change the rules.
/**
 * The name of every built-in twist.
 *
 * @example
 * const mayhem = createGame({ twists: twistNames });
 */
export const twistNames: readonly TwistName[] = /* @__PURE__ */ BUILT_IN.slice();

export interface Call {
  callee: unknown;
  inputs: unknown[];
  result: object;
}

const calls = new WeakMap<object, Call>();
const callsByField = new WeakMap<object, Call>();

/**
 * Calls one of the library's functions, and remembers how, so that the source can show the call.
 *
 * @example
 * args: { bots: [call(createRival, 'easy')] }
 */
export function call<Inputs extends unknown[], Result extends object>(
  callee: (...inputs: Inputs) => Result,
  ...inputs: Inputs
): Result {
  const result = callee(...inputs);
  const made = { callee, inputs, result };
  calls.set(result, made);
  for (const field of Object.values(result)) {
    if (field instanceof Object) callsByField.set(field, made);
  }
  return result;
}

export function callThatMade(value: object): Call | undefined {
  return calls.get(value);
}

/** The call whose whole result is spread into these props, as a level is. */
export function callSpreadInto(props: Record<string, unknown>): Call | undefined {
  return Object.values(props)
    .map((value) => callsByField.get(value as object))
    .find((made) => made && Object.keys(made.result).every((name) => name in props));
}

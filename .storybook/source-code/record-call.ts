export interface RecordedCall {
  /** The function, or the object that has the method. */
  callee: unknown;
  method?: string;
  inputs: unknown[];
  result: object;
}

const callsByResult = new WeakMap<object, RecordedCall>();
const callsByResultField = new WeakMap<object, RecordedCall>();

/**
 * Calls one of the library's functions and records the call, so that the story's code can show it.
 *
 * @example
 * args: { bots: [recordCall(createRival, 'easy')] }
 */
export function recordCall<Inputs extends unknown[], Result extends object>(
  callee: (...inputs: Inputs) => Result,
  ...inputs: Inputs
): Result {
  const result = callee(...inputs);
  const call = { callee, inputs, result };
  callsByResult.set(result, call);
  for (const field of Object.values(result)) {
    if (field instanceof Object) callsByResultField.set(field, call);
  }
  return result;
}

/** Like `recordCall`, for a method of an object that `recordCall` returned. */
export function recordMethodCall<Name extends string, Input, Result extends object>(
  callee: Record<Name, (input: Input) => Result>,
  method: Name,
  input: Input,
): Result {
  const result = callee[method](input);
  callsByResult.set(result, { callee, method, inputs: [input], result });
  return result;
}

/** The recorded call that returned this value. */
export function findCall(value: object): RecordedCall | undefined {
  return callsByResult.get(value);
}

/** The recorded call whose whole result is spread into these props, as in `{...parseLevel(text)}`. */
export function findSpreadCall(props: Record<string, unknown>): RecordedCall | undefined {
  return Object.values(props)
    .map((value) => callsByResultField.get(value as object))
    .find((call) => call && Object.keys(call.result).every((name) => name in props));
}

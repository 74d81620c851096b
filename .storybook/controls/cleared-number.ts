/**
 * Storybook's number control reports nothing when it is emptied, so the story would keep the last
 * number. Given an `input` event, this returns the args that clear such a control.
 */
export function getClearedArgs({ target }: { target: unknown }): Record<string, ''> | undefined {
  const { type, name, value, validity } = target as HTMLInputElement;
  // The value is also empty in the middle of typing a number such as "-1".
  return type === 'number' && name && !value && !validity.badInput ? { [name]: '' } : undefined;
}

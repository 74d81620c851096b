import { SnakeError } from '@snake/core';
import type { SnakeGameElementOptions } from './options';

/** Converts an attribute's text. Text that it can't convert is kept, for the board's checks to refuse. */
type Parser = (text: string, attribute: string) => unknown;

const asText: Parser = (text) => text.trim();
const asNumber: Parser = (text) => (text.trim() && Number.isFinite(+text) ? +text : text);
const asList: Parser = (text) => text.split(/[\s,]+/).filter(Boolean);

/** `seed="7"` is the number 7. Any other text, such as "007" or "1.5", is a seed as it is. */
const asSeed: Parser = (text) =>
  Number.isSafeInteger(+text) && `${+text}` === text ? +text : text;

/** Frameworks write `wrap="false"` for a false value, so that turns an option off. */
const asBoolean: Parser = (text, attribute) => {
  const word = text.trim().toLowerCase();
  if (word === 'false') return false;
  return ['', 'true', attribute].includes(word) || text;
};

const PARSERS = {
  preset: asText,
  cols: asNumber,
  rows: asNumber,
  seed: asSeed,
  wrap: asBoolean,
  atWall: asText,
  snakes: asNumber,
  goal: asNumber,
  twists: asList,
  timeLimitMs: asNumber,
  lives: asNumber,
  autoStart: asBoolean,
  countdown: asNumber,
  timeScale: asNumber,
  stepOnInput: asBoolean,
  storageKey: asText,
  theme: asText,
  motion: asText,
  cellSize: asNumber,
  fill: asBoolean,
  stats: asList,
  sound: asBoolean,
  keyboard: asText,
  gamepad: asBoolean,
  locked: asBoolean,
} satisfies Partial<Record<keyof SnakeGameElementOptions, Parser>>;

function toAttributeName(option: string): string {
  return option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export const ATTRIBUTE_NAMES = Object.keys(PARSERS).map(toAttributeName);

/** The options that an element's attributes set. They aren't checked yet. */
export function readAttributes(element: Element): SnakeGameElementOptions {
  const options: Record<string, unknown> = {};
  for (const [option, parse] of Object.entries(PARSERS)) {
    const attribute = toAttributeName(option);
    const text = element.getAttribute(attribute);
    if (text !== null) options[option] = parse(text, attribute);
  }
  return options;
}

/** Starts an error's message with the tag, and with the attribute that caused it if one did. */
export function addAttributeToError(error: unknown, element: Element): unknown {
  if (!(error instanceof SnakeError)) return error;
  // The option is the first word of a name such as "twists[1]", or else of the message.
  const attribute = toAttributeName(`${error.values.name ?? error.message}`.split(/\W/)[0]!);
  const text = element.getAttribute(attribute);
  const source = text === null ? '' : ` ${attribute}=${JSON.stringify(text.slice(0, 64))}`;
  return new SnakeError(
    error.code,
    `<snake-game${source}>: ${error.message}`,
    error.position,
    error,
  );
}

import { SnakeError } from '../errors/snake-error';

export type ErrorValues = Record<string, string | number>;

const KEEP_APART = 'Leave floor between the parts of the body';

/** The message for each error in a level's text, by the error's `reason`. */
const MESSAGES = {
  'empty-level': () => 'the level has no rows',
  'small-level': ({ min, cols, rows }) =>
    `a level is at least ${min}×${min}, and this one is ${cols}×${rows}`,
  'blank-line': () => 'a blank line splits the level. Write a row of floor with "."',
  'unknown-character': ({ character, code }) =>
    `unknown character ${JSON.stringify(character)} (${code}). ` +
    'Use # for a wall, . for floor, $ for food, ^ > v < for a head and o for its body',
  'long-row': ({ length, cols }) => `this row has ${length} cells, and the level is ${cols} wide`,
  'short-row': ({ length, cols }) =>
    `this row has ${length} cells, and the level is ${cols} wide. Write floor at a row's ends as "."`,
  'ambiguous-spaces': ({ length, cols }) =>
    `this row has ${length} cells, and the level is ${cols} wide. Leading spaces could be floor or ` +
    `indentation: make every line equally long, or write floor at a row's ends as "."`,
  'too-many-rows': ({ max }) => `a level has at most ${max} rows`,
  'too-many-columns': ({ max }) => `a row has at most ${max} cells`,
  'too-many-snakes': ({ max }) => `a level has at most ${max} snakes`,
  'too-many-foods': ({ max }) => `a level has at most ${max} foods`,
  'no-room': () => 'there is no room for a snake. Draw one, or clear two cells',
  'loose-body': () => 'this body cell is loose: it is not connected to the back of a head',
  'forked-body': () => 'this body cell is loose: the body branches before it',
  'ambiguous-body': () => `the body can be read two ways from here. ${KEEP_APART}`,
  'tangled-body': () => `this body touches itself too often to be read. ${KEEP_APART}`,
} satisfies Record<string, (values: ErrorValues) => string>;

export type LevelErrorReason = keyof typeof MESSAGES;

export function throwLevelError(
  position: { line: number; column: number },
  reason: LevelErrorReason,
  values: ErrorValues = {},
): never {
  const message = `Line ${position.line}, column ${position.column}: ${MESSAGES[reason](values)}`;
  throw new SnakeError('invalid-level', message, position, { reason, values });
}

import { sameCell, selectThings, type Cell, type GameState, type Thing } from '@snake/core';
import { findPieceKind } from '../draft/piece-kinds';
import type { DraftIssue } from '../validation/find-issues';
import type { EditorWords } from '../words/editor-words';

function nameThing(thing: Thing, words: EditorWords): string {
  if (thing.type === 'piece') {
    const { kind, heading } = thing.piece;
    const name = findPieceKind(kind)!.nameIn(words.language);
    return heading ? `${name} (${words.ways[heading]})` : name;
  }
  if (thing.type !== 'segment') return words.tools[thing.type];
  const snake = words.tools[thing.player ? 'rival' : 'snake'];
  return `${snake} (${thing.index ? words.body : words.head})`;
}

/** Describes a cell for a screen reader: its contents, its position and its issues. */
export function describeCell(
  state: GameState,
  issues: DraftIssue[],
  cell: Cell,
  words: EditorWords,
): string {
  const things = selectThings(state, cell).map((thing) => nameThing(thing, words));
  const messages = issues
    .filter(({ cells }) => cells.some((other) => sameCell(other, cell)))
    .map(({ explain }) => explain(words));
  return [things.join(', ') || words.floor, words.cell(cell.x + 1, cell.y + 1), ...messages].join(
    '. ',
  );
}

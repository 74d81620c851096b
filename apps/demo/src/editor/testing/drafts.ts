import { emptyDraft } from '../draft/draft';
import { lineCells } from '../draft/shapes';
import { applyStroke } from '../draft/stroke';
import { applyText } from '../text/apply-text';
import { formatRows } from '../text/format-draft';

/** A draft made from rows of level text, separated by spaces. */
export function draftOf(rows: string, more = {}) {
  const read = applyText(emptyDraft({ cols: 2, rows: 2 }), rows.replaceAll(' ', '\n'));
  return { ...read, text: undefined, ...more };
}

export const rowsOf = (draft) => formatRows(draft).join(' ');

/** Drags a tool through some `[x, y]` corners. */
export function drag(draft, tool, corners, axes = []) {
  const [first, ...rest] = corners.map(([x, y]) => ({ x, y }));
  const path = rest.reduce(
    (cells, to) => [...cells, ...lineCells(cells.at(-1), to).slice(1)],
    [first],
  );
  return applyStroke(draft, { tool, path, axes });
}

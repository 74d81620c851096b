import type { Cell } from '@snake/core';
import type { ReactElement } from 'react';
import { useWords } from '../../words/use-words';
import { findPieceKind } from '../draft/piece-kinds';
import type { DraftIssue } from '../validation/find-issues';
import { EDITOR_WORDS, type EditorWords } from '../words/editor-words';
import { useToolSettings } from './tool-settings';

function useHint(words: EditorWords): string {
  const { tool, isPanning } = useToolSettings();
  if (isPanning) return words.panHint;
  if (typeof tool === 'string') return words.hints[tool];
  const { nameIn, hasDirection } = findPieceKind(tool.kind)!;
  return words.pieceHint(nameIn(words.language), hasDirection);
}

interface IssueListProps {
  issues: DraftIssue[];
  onGoToCell(cell: Cell): void;
}

/** The draft's errors and warnings, under a hint for the selected tool. */
export function IssueList({ issues, onGoToCell }: IssueListProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const hint = useHint(words);
  return (
    <div className="issue-list">
      <small>
        {hint} <span className="key-hint">{words.keyHint}</span>
      </small>
      <div role="status" aria-atomic={false} aria-label={words.issues}>
        {issues.map(({ explain, isError, cells: [cell] }) => (
          <button
            key={explain(words)}
            data-severity={isError ? 'mistake' : 'warning'}
            aria-disabled={!cell}
            onClick={() => cell && onGoToCell({ x: cell.x, y: cell.y })}
          >
            <span className="visually-hidden">{isError ? words.mistake : words.warning} </span>
            {explain(words)}
          </button>
        ))}
      </div>
    </div>
  );
}

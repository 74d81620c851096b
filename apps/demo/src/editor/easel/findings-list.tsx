import type { Cell } from '@snake/core';
import type { ReactElement } from 'react';
import { useWords } from '../../words/use-words';
import { findKind } from '../draft/kinds';
import type { Finding } from '../review/findings';
import { EDITOR_WORDS, type EditorWords } from '../words/editor-words';
import { useToolbox } from './toolbox';

function useHint(words: EditorWords): string {
  const { tool, isPanning } = useToolbox();
  if (isPanning) return words.panHint;
  if (typeof tool === 'string') return words.hints[tool];
  const { nameIn, turns } = findKind(tool.kind)!;
  return words.pieceHint(nameIn(words.language), turns);
}

interface FindingsListProps {
  findings: Finding[];
  onSeek(cell: Cell): void;
}

/** What is wrong with the draft, and how the chosen tool works. */
export function FindingsList({ findings, onSeek }: FindingsListProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const hint = useHint(words);
  return (
    <div className="findings">
      <small>
        {hint} <span className="key-hint">{words.keyHint}</span>
      </small>
      <div role="status" aria-atomic={false} aria-label={words.findings}>
        {findings.map(({ explain, isMistake, cells: [cell] }) => (
          <button
            key={explain(words)}
            data-severity={isMistake ? 'mistake' : 'warning'}
            aria-disabled={!cell}
            onClick={() => cell && onSeek({ x: cell.x, y: cell.y })}
          >
            <span className="unseen">{isMistake ? words.mistake : words.warning} </span>
            {explain(words)}
          </button>
        ))}
      </div>
    </div>
  );
}

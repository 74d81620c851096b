import type { ReactElement } from 'react';
import { shareOrDownload } from '../../picture/share-or-download';
import { writeFile } from '../library/level-file';
import type { Level } from '../library/levels';
import { EditorIcon } from '../pictures/editor-icon';

interface ExportButtonProps {
  levels: readonly Level[];
  /** The file's name, without its ending. */
  name: string;
  children: string;
}

export function ExportButton({ levels, name, children }: ExportButtonProps): ReactElement {
  function save(): void {
    const stem = name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'snake';
    void shareOrDownload(new File([writeFile(levels)], `${stem}.json`, { type: 'application/json' }));
  }
  return (
    <button className="button" disabled={!levels.length} onClick={save}>
      <EditorIcon name="export" />
      {children}
    </button>
  );
}

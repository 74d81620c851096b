import type { ReactElement } from 'react';
import { shareOrDownload } from '../../picture/share-or-download';
import { formatLevelFile } from '../my-levels/level-file';
import type { SavedLevel } from '../my-levels/saved-levels';
import { EditorIcon } from '../images/editor-icon';

interface ExportButtonProps {
  levels: readonly SavedLevel[];
  /** The file's name, without the extension. */
  name: string;
  children: string;
}

export function ExportButton({ levels, name, children }: ExportButtonProps): ReactElement {
  function save(): void {
    const stem = name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'snake';
    void shareOrDownload(
      new File([formatLevelFile(levels)], `${stem}.json`, { type: 'application/json' }),
    );
  }
  return (
    <button className="button" disabled={!levels.length} data-once onClick={save}>
      <EditorIcon name="export" />
      {children}
    </button>
  );
}

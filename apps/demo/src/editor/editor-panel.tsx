import { useLayoutEffect, type ReactElement } from 'react';
import type { GameRoute } from '../links/link';
import { useWords } from '../words/use-words';
import { openInitialLevel, useEditorStore } from './my-levels/editor-store';
import { EDITOR_WORDS } from './words/editor-words';
import { LevelEditor } from './level-editor';
import './editor.css';

/** The level editor's panel, which opens over the current game. */
export default function EditorPanel({ setup }: GameRoute): ReactElement | null {
  const { levelName } = useWords(EDITOR_WORDS);
  const isOpen = useEditorStore(({ id }) => !!id);
  useLayoutEffect(() => openInitialLevel(setup, levelName), [setup, levelName]);
  return isOpen ? <LevelEditor /> : null;
}

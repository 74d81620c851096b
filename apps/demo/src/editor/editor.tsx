import { useLayoutEffect, type ReactElement } from 'react';
import type { Place } from '../links/link';
import { openDesk, useDesk } from './library/desk';
import { useEditorWords } from './words/use-editor-words';
import { Workbench } from './workbench';
import './editor.css';

/** The level editor, as a panel over whatever is being played. */
export default function Editor({ setup }: Place): ReactElement | null {
  const { levelName } = useEditorWords();
  const isOpen = useDesk(({ id }) => !!id);
  useLayoutEffect(() => openDesk(setup, levelName), [setup, levelName]);
  return isOpen ? <Workbench /> : null;
}

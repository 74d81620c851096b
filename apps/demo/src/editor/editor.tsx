import { useLayoutEffect, type ReactElement } from 'react';
import type { GameRoute } from '../links/link';
import { useWords } from '../words/use-words';
import { openDesk, useDesk } from './library/desk';
import { EDITOR_WORDS } from './words/editor-words';
import { Workbench } from './workbench';
import './editor.css';

/** The level editor, as a panel over whatever is being played. */
export default function Editor({ setup }: GameRoute): ReactElement | null {
  const { levelName } = useWords(EDITOR_WORDS);
  const isOpen = useDesk(({ id }) => !!id);
  useLayoutEffect(() => openDesk(setup, levelName), [setup, levelName]);
  return isOpen ? <Workbench /> : null;
}

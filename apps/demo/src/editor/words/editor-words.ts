import { PANEL_WORDS } from '../../words/panel-words';
import type { WordsWith } from '../../words/use-words';
import { englishEditor } from './english';
import { koreanEditor } from './korean';

export const EDITOR_WORDS = {
  en: { ...PANEL_WORDS.en, ...englishEditor },
  ko: { ...PANEL_WORDS.ko, ...koreanEditor },
};

export type EditorWords = WordsWith<typeof EDITOR_WORDS.en>;

import { english } from '../../words/english';
import { englishPanels } from '../../words/english-panels';
import { korean } from '../../words/korean';
import { koreanPanels } from '../../words/korean-panels';
import { useLanguage } from '../../words/use-words';
import { englishEditor } from './english';
import { koreanEditor } from './korean';

export const EDITOR_WORDS = {
  en: { ...english, ...englishPanels, ...englishEditor },
  ko: { ...korean, ...koreanPanels, ...koreanEditor },
};

export type EditorWords = (typeof EDITOR_WORDS)['en'];

export function useEditorWords(): EditorWords {
  return EDITOR_WORDS[useLanguage()];
}

import { english } from './english';
import { englishPanels } from './english-panels';
import { korean } from './korean';
import { koreanPanels } from './korean-panels';
import { useLanguage } from './use-words';

const WORDS = { en: { ...english, ...englishPanels }, ko: { ...korean, ...koreanPanels } };

export type PanelWords = (typeof WORDS)['en'];

export function usePanelWords(): PanelWords {
  return WORDS[useLanguage()];
}

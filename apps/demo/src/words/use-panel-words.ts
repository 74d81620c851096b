import { english } from './english';
import { englishPanels } from './english-panels';
import { korean } from './korean';
import { koreanPanels } from './korean-panels';
import { useLanguage } from './use-words';

export const PANEL_WORDS = {
  en: { ...english, ...englishPanels },
  ko: { ...korean, ...koreanPanels },
};

export type PanelWords = (typeof PANEL_WORDS)['en'];

export function usePanelWords(): PanelWords {
  return PANEL_WORDS[useLanguage()];
}

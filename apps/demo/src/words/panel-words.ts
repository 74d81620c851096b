import { englishPanels } from './english-panels';
import { koreanPanels } from './korean-panels';
import type { WordsWith } from './use-words';

export const PANEL_WORDS = { en: englishPanels, ko: koreanPanels };

export type PanelWords = WordsWith<typeof englishPanels>;

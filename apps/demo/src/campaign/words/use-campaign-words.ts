import type { Text } from '../../stages/stage';
import type { Words } from '../../words/english';
import { useLanguage, useWords } from '../../words/use-words';
import { english, type CampaignWords } from './english';
import { korean } from './korean';

export interface AllWords extends Words, CampaignWords {
  /** A stage's or a world's own text, in the language of the page. */
  say(text: Text): string;
}

export function useCampaignWords(): AllWords {
  const language = useLanguage();
  const own = language === 'ko' ? korean : english;
  return { ...useWords(), ...own, say: (text) => text[language] };
}

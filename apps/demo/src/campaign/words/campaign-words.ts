import type { WordsWith } from '../../words/use-words';
import { english } from './english';
import { korean } from './korean';

export const CAMPAIGN_WORDS = { en: english, ko: korean };

export type CampaignWords = WordsWith<typeof english>;

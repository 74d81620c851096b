import type { WordsWith } from '../../words/use-words';
import { english } from './english';
import { korean } from './korean';

export const ONLINE_WORDS = { en: english, ko: korean };

export type OnlineWords = WordsWith<typeof english>;

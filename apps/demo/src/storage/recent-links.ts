import { isPlayable } from '../links/link';
import type { Mode } from '../rules/modes';
import { createShelf } from './shelf';

/** Each mode's latest settings, the `last` link opened, and the last that was played as `home`. */
export const recentLinks = createShelf<Record<Mode | 'last' | 'home', string>>('links', isPlayable);

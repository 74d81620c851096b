import { create } from 'zustand';
import type { Stage } from '../../stages/stage';

/** The stage that was last open, for the map to return to while the page lasts. */
export const useLastStage = create<{ stage?: Stage }>(() => ({}));

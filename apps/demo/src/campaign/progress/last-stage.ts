import { create } from 'zustand';
import type { Stage } from '../../stages/stage';

/** The stage that was last open, so that the map can scroll back to it. Not persisted. */
export const useLastStage = create<{ stage?: Stage }>(() => ({}));

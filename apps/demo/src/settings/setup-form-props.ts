import type { Setup } from '../rules/setup';

/** The props of each group of rule settings. */
export interface SetupFormProps {
  setup: Setup;
  change: (changes: Partial<Setup>) => void;
}

import type { Setup } from '../rules/setup';

/** What each group of rule settings is given. */
export interface SetupFormProps {
  setup: Setup;
  change: (changes: Partial<Setup>) => void;
}

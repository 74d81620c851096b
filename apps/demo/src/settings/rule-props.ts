import type { Setup } from '../rules/setup';

/** What each group of rule settings is given. */
export interface RuleProps {
  setup: Setup;
  change: (changes: Partial<Setup>) => void;
}

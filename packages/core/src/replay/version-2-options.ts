import { snakeOptionsOf, type ResolvedOptions } from '../options/options';
import { isBuiltIn } from '../options/twist-names';

/** The name of an option that version 1 of the rules doesn't have, if these options use one. */
export function findVersion2Option(options: ResolvedOptions<string>): string | undefined {
  if (options.food.varieties) return 'food.varieties';
  if (snakeOptionsOf(options).some(({ score }) => score)) return 'a starting score';
  const later = (['pieces', 'timeLimitMs', 'lives'] as const).find((name) => name in options);
  return later ?? options.twists.find((name) => !isBuiltIn(name));
}

import { countSnakes } from '@snake/core';
import { createRival, type Bot } from '@snake/core/bots';
import { toOptions } from '../../rules/options';
import type { Setup } from '../../rules/setup';

/** A bot for each snake after the first. */
export function createRivalBots(setup: Setup): Bot[] {
  return Array.from({ length: countSnakes(toOptions(setup)) - 1 }, () => createRival(setup.skill));
}

import type { Stage, World, WorldDefinition } from './stage';
import { garden } from './worlds/garden';
import { marsh } from './worlds/marsh';
import { mirrors } from './worlds/mirrors';
import { ruins } from './worlds/ruins';
import { workshop } from './worlds/workshop';

const DEFINITIONS: readonly WorldDefinition[] = [garden, workshop, mirrors, marsh, ruins];

const STAGES_PER_WORLD = 8;

export const WORLDS: readonly World[] = DEFINITIONS.map((definition, worldsBefore) => ({
  ...definition,
  number: worldsBefore + 1,
  stages: definition.stages.map((stage, index) => ({
    rivals: [],
    ...stage,
    number: worldsBefore * STAGES_PER_WORLD + index + 1,
    world: worldsBefore + 1,
  })),
}));

/** In order, so stage n is `STAGES[n - 1]`. */
export const STAGES: readonly Stage[] = WORLDS.flatMap(({ stages }) => stages);

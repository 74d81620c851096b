import type { Stage, World, WorldDesign } from './stage';
import { garden } from './worlds/garden';
import { marsh } from './worlds/marsh';
import { mirrors } from './worlds/mirrors';
import { ruins } from './worlds/ruins';
import { workshop } from './worlds/workshop';

const DESIGNS: readonly WorldDesign[] = [garden, workshop, mirrors, marsh, ruins];

const STAGES_PER_WORLD = 8;

export const WORLDS: readonly World[] = DESIGNS.map((design, worldsBefore) => ({
  ...design,
  number: worldsBefore + 1,
  stages: design.stages.map((stage, place) => ({
    rivals: [],
    ...stage,
    number: worldsBefore * STAGES_PER_WORLD + place + 1,
    world: worldsBefore + 1,
  })),
}));

/** In order, so stage n is `STAGES[n - 1]`. */
export const STAGES: readonly Stage[] = WORLDS.flatMap(({ stages }) => stages);

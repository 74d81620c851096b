import { cpus } from 'node:os';

interface Suite {
  run(): Promise<void>;
}

const SUITES: Record<string, () => Promise<Suite>> = {
  core: () => import('./core'),
  drawing: () => import('./drawing'),
  phone: () => import('./phone'),
  board: () => import('./board'),
  stroke: () => import('./stroke'),
  replay: () => import('./replay'),
  work: () => import('./work'),
  latency: () => import('./online/latency'),
  rooms: () => import('./online/rooms'),
  autopilot: () => import('./autopilot'),
  filling: () => import('./filling'),
  rivals: () => import('./rivals'),
  'rival-twists': () => import('./rival-twists'),
};

const asked = process.argv.slice(2).filter((argument) => argument !== '--full');
const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of asked.length ? asked : Object.keys(SUITES)) {
  console.log(`\n${name}`);
  await (await SUITES[name]!()).run();
}

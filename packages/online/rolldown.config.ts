import { packageBuild } from '../../scripts/package-build.mjs';
import { entry } from './tsup.config';

export default packageBuild(entry, {
  command: 'src/command/main.ts',
  serve: 'src/command/serve.ts',
});

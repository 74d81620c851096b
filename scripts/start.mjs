import { installDependencies, run } from './set-up.mjs';

installDependencies();
run(`npm run dev --workspace @snake/demo -- ${process.argv.slice(2).join(' ')}`);

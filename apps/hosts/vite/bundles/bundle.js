// Prints the production bundle of the entry file that is named on the command line.
import { build } from 'vite';

const { output } = await build({
  configFile: false,
  logLevel: 'silent',
  build: {
    write: false,
    minify: false,
    rolldownOptions: {
      input: process.argv[2],
      external: /^react/,
      preserveEntrySignatures: 'strict',
    },
  },
});
console.log(output[0].code);

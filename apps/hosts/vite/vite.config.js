import babel from '@rolldown/plugin-babel';
import react, { reactCompilerPreset } from '@vitejs/plugin-react';
import { version } from 'react';
import { defineConfig } from 'vite';

// The React 19 host runs its code through React Compiler, and the React 18 host doesn't.
const compiler = version.startsWith('19.') && babel({ presets: [reactCompilerPreset()] });

export default defineConfig({
  plugins: [react(), compiler],
  build: { rolldownOptions: { input: ['index.html', 'blank.html'] } },
});

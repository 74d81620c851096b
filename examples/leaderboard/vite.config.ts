import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // In the Snake repository the library is a link, and would find the repository's own React.
  resolve: { dedupe: ['react'] },
});

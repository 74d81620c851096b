import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { sourceAliases } from '../../scripts/source-aliases.mjs';
import { roomServer } from './scripts/room-server.ts';

export default defineConfig({
  // Relative URLs let the build run from any folder.
  base: './',
  resolve: { alias: sourceAliases },
  build: { modulePreload: { polyfill: false } },
  plugins: [
    react(),
    roomServer(),
    VitePWA({
      injectRegister: 'inline',
      // A new version waits until the player accepts it. See src/app/updates.ts.
      workbox: {
        clientsClaim: true,
        globPatterns: ['**/*.{html,js,css,svg}'],
        importScripts: ['replace-old-worker.js'],
        // The demo is one page, whatever its query. Other pages under its folder belong to the
        // host.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'Snake',
        short_name: 'Snake',
        description: 'The classic game, with a daily board, rivals, mazes and replays.',
        theme_color: '#24502a',
        background_color: '#f3f6ea',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});

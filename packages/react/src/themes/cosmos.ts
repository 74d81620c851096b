import { svgDataUrl } from './svg-data-url';
import type { Theme } from './theme';

const SKY = `<radialGradient id="a"><stop stop-color="#8a2bc977"/><stop offset="1" stop-color="#8a2bc900"/></radialGradient>
  <radialGradient id="b"><stop stop-color="#1478d466"/><stop offset="1" stop-color="#1478d400"/></radialGradient>
  <pattern id="s" width="37" height="29" patternUnits="userSpaceOnUse" patternTransform="rotate(24)">
  <path d="M3 5h.01M19 2h.01M30 14h.01M11 19h.01M23 25h.01M15 10h.01" stroke="#fff8" stroke-width=".3"/>
  <path d="M7 26h.01M27 7h.01" stroke="#fffb" stroke-width=".55"/></pattern>
  <path d="M-50-50H50V50H-50" fill="#0d0824"/>
  <ellipse cx="-22" cy="-18" rx="52" ry="36" fill="url(#a)"/><ellipse cx="28" cy="26" rx="48" ry="38" fill="url(#b)"/>
  <path d="M-50-50H50V50H-50" fill="url(#s)"/>`;

const RINGED_PLANET = `<g transform="rotate(-25)"><ellipse rx="45" ry="13" stroke="#ffe6b3" stroke-width="6" fill="none"/>
  <circle r="29" fill="#ff9c41"/><path d="M-22-13Q0-6 22-13" stroke="#e0681f" stroke-width="6" fill="none"/>
  <path d="M-45 0A45 13 0 0 0 45 0" stroke="#ffe6b3" stroke-width="6" fill="none"/></g>`;

const BLUE_PLANET = `<circle r="43" fill="#5cf3"/><circle r="36" fill="#2f96f5"/>
  <path d="M-24-18-10-26-4-14-14-4-10 8-22 0ZM8 4 22-2 28 10 14 26 8 18ZM14-26l8 8" fill="#6fe08a" stroke="#6fe08a" stroke-width="7"/>`;

const RED_PLANET = `<circle r="43" fill="#f673"/><circle r="36" fill="#fb5f72"/>
  <path d="M-28-14Q0-6 28-14M-31 4Q0 12 31 4M-20 22Q0 28 20 22" stroke="#ffb3a7" stroke-width="6" fill="none"/>`;

const ASTEROID = `<path d="M-30-43 20-45 44-24 45 26 24 45-26 44-45 22-44-22Z" fill="#56527a" stroke="#56527a" stroke-width="8"/>
  <path d="M-28-40 18-42 38-22 34 18 14 32-28 32-41 14-41-20Z" fill="#7f7ba6" stroke="#7f7ba6" stroke-width="8"/>
  <g fill="#56527a"><circle cx="-16" cy="-14" r="12"/><circle cx="16" cy="10" r="8"/><circle cx="14" cy="-24" r="5"/><circle cx="-18" cy="18" r="5"/></g>`;

/**
 * Deep space, with planets to swallow among the asteroids.
 *
 * @example
 * <SnakeBoard theme={cosmosTheme} />
 */
export const cosmosTheme: Theme = {
  base: 'night',
  colors: {
    background: '#150d33',
    checker: '#ffffff07',
    frame: '#4b2a94',
    wall: '#7f7ba6',
    food: '#ff9c41',
    panel: '#0a061c',
    player1: '#a6f53b',
    player5: '#4dd',
  },
  images: {
    background: /* @__PURE__ */ svgDataUrl(SKY),
    food: /* @__PURE__ */ [RINGED_PLANET, BLUE_PLANET, RED_PLANET].map(svgDataUrl),
    wall: /* @__PURE__ */ svgDataUrl(ASTEROID),
  },
};

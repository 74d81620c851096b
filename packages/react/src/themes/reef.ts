import { svgDataUrl } from './svg-data-url';
import type { Theme } from './theme';

const WATER = `<linearGradient id="w" x2="0" y2="1"><stop stop-color="#0f8fb5"/><stop offset="1" stop-color="#08457e"/></linearGradient>
  <linearGradient id="r" x2="0" y2="1"><stop stop-color="#fff3"/><stop offset="1" stop-color="#fff0"/></linearGradient>
  <path d="M-50-50H50V50H-50" fill="url(#w)"/>
  <path d="M-36-50h9L-34 24h-20ZM-14-50h5L-6 30h-14ZM6-50h10L32 22H12ZM30-50h4L56 10H46Z" fill="url(#r)"/>
  <path d="M-50 34Q-30 26-8 36T50 30V50H-50" fill="#06386a"/>
  <path d="M-42 36q-4-6 0-12t0-12M-37 34q4-5 1-9t1-9M34 38q-4-6 0-12t-1-13M39 36q4-5 1-9t1-7M8 42q-3-4 0-8t0-7" stroke="#06386a" stroke-width="2.2" fill="none"/>
  <g fill="none" stroke="#fff2" stroke-width=".4"><circle cx="-38" cy="4" r="1.4"/><circle cx="-35" cy="-3" r="1"/><circle cx="-37" cy="-9" r=".7"/>
  <circle cx="36" cy="3" r="1"/><circle cx="33" cy="-5" r="1.5"/><circle cx="36" cy="-13" r=".8"/></g>`;

const FISH = `<path d="M18 0 44-22Q37 0 44 22ZM-14-22Q2-42 16-16ZM-8 22Q4 36 12 16Z" fill="#f2560c"/>
  <ellipse cx="-8" rx="36" ry="26" fill="#ff8324"/>
  <path d="M-14-22Q-6 0-14 22M10-18Q16 0 10 18" stroke="#fff" stroke-width="9" fill="none"/>
  <circle cx="-28" cy="-5" r="5" fill="#123"/>`;

const CORAL = `<rect x="-49" y="-49" width="98" height="98" rx="22" fill="#b8476a"/>
  <rect x="-49" y="-49" width="98" height="88" rx="22" fill="#ee7d92"/>
  <path d="M-30-24q12-14 22 0t22-4 18 4M-32 0q12 12 22 0t22 2 20-4M-28 22q10-8 20 0t34-2" stroke="#c9587a" stroke-width="8" fill="none"/>`;

/**
 * Under the sea, with fish to catch among the coral.
 *
 * @example
 * <SnakeBoard theme={reefTheme} />
 */
export const reefTheme: Theme = {
  base: 'night',
  colors: {
    background: '#0b6a9a',
    checker: '#ffffff0c',
    frame: '#e9cf94',
    wall: '#ee7d92',
    food: '#ff9a4d',
    poison: '#e3b8ff',
    portal: '#b5f4ff',
    panel: '#06305a',
    player1: '#ffd93d',
    player2: '#7df0c0',
    player3: '#b9d4ff',
    player5: '#ff9478',
  },
  images: {
    background: /* @__PURE__ */ svgDataUrl(WATER),
    food: /* @__PURE__ */ svgDataUrl(FISH),
    wall: /* @__PURE__ */ svgDataUrl(CORAL),
  },
};

import { svgDataUrl } from './svg-data-url';
import type { Theme } from './theme';

const ICING = `<radialGradient id="i" r=".75"><stop stop-color="#fff3f6"/><stop offset="1" stop-color="#ffcfe0"/></radialGradient>
  <pattern id="s" width="31" height="27" patternUnits="userSpaceOnUse" patternTransform="rotate(17)">
  <g stroke-width=".7" opacity=".45"><path d="m4 4 1.4 1M21 19l1.6-.5" stroke="#5cc8e8"/><path d="m16 6-.6 1.6M6 21l1.6 .4" stroke="#f7b538"/>
  <path d="m26 9 1 1.4M12 15l1.3-1.1" stroke="#e668a7"/></g></pattern>
  <path d="M-50-50H50V50H-50" fill="url(#i)"/><path d="M-50-50H50V50H-50" fill="url(#s)"/>`;

const DOUGHNUT = `<circle cy="2" r="28" stroke="#c98438" stroke-width="31" fill="none"/>
  <circle cy="-2" r="27" stroke="#e8337f" stroke-width="24" fill="none"/>
  <path d="m-29-12 5-5M8-30l7 2M26 8l-2 7" stroke="#fff" stroke-width="5"/>
  <path d="m-12-28 6-2M26-14l4 5M-26 12l5 5M0 25l7-1" stroke="#ffe14d" stroke-width="5"/>`;

const LOLLIPOP = `<path d="M8 8 38 40" stroke="#a9744f" stroke-width="9"/>
  <circle cx="-9" cy="-9" r="35" fill="#f0382f"/>
  <path d="M-9-9a5 5 0 0 1 10 0 11 11 0 0 1-22 0 17 17 0 0 1 34 0 24 24 0 0 1-40 18" stroke="#fff" stroke-width="6" fill="none"/>`;

const SWEET = `<g transform="rotate(-30)"><path d="M-18 0-43-17Q-37 0-43 17ZM18 0 43-17Q37 0 43 17Z" fill="#e07b00" stroke="#e07b00" stroke-width="4"/>
  <ellipse rx="28" ry="23" fill="#ff9f1c"/><path d="M-7-19Q-15 0-11 18M11-18Q3 0 7 19" stroke="#fff" stroke-width="6" fill="none"/></g>`;

const CHOCOLATE = `<path d="M-50-50H50V50H-50" fill="#4a2616"/><path d="M-45-45H45L-45 45Z" fill="#93583a"/>
  <path d="M45 45V-45L-45 45Z" fill="#5a2f1c"/><path d="M-33-33H33V33H-33" fill="#74412a"/>`;

/**
 * An iced cake, with sweets to eat and walls of chocolate.
 *
 * @example
 * <SnakeBoard theme={candyTheme} />
 */
export const candyTheme: Theme = {
  base: 'garden',
  colors: {
    background: '#ffe4ed',
    checker: '#d6337f12',
    frame: '#f27fae',
    wall: '#74412a',
    food: '#d92672',
    panel: '#5a2f1c',
    player1: '#0fa3a0',
    player5: '#36e',
  },
  images: {
    background: /* @__PURE__ */ svgDataUrl(ICING),
    food: /* @__PURE__ */ [DOUGHNUT, LOLLIPOP, SWEET].map(svgDataUrl),
    wall: /* @__PURE__ */ svgDataUrl(CHOCOLATE),
  },
};

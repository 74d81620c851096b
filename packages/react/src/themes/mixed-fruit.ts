import { svgDataUrl } from './svg-data-url';

const FRUIT = [
  // An apple
  `<path d="M0-22Q0-34-6-41" stroke="#642" stroke-width="6" fill="none"/>
  <path d="M0-23C22-40 43-23 40 2S20 44 0 38C-20 44-37 27-40 2S-22-40 0-23" fill="#dc2f2f"/>
  <path d="M34-20C48 8 26 46 0 38C-16 43-29 32-35 19C-6 38 38 22 34-20" fill="#0002"/>
  <path d="M2-28C4-44 16-49 30-46 27-32 16-26 2-28" fill="#2e9a34"/>
  <path d="M-27-2Q-27-14-17-17" stroke="#fff9" stroke-width="8" fill="none"/>`,
  // A banana
  `<path d="M22-34C52-4 30 50-40 32Q-47 26-40 20C-2 20 18 2 14-30Z" fill="#ffd52e" stroke="#a87400" stroke-width="4"/>
  <path d="M25-14C28 14 4 33-30 28" stroke="#e9a800" stroke-width="5" fill="none"/>
  <path d="M18-32 15-42M-42 26h1" stroke="#642" stroke-width="9"/>`,
  // Cherries
  `<path d="M-22 6Q-14-24 8-38Q10-12 22 10" stroke="#3b6d1e" stroke-width="6" fill="none"/>
  <path d="M8-38C20-50 36-46 43-34 30-26 16-28 8-38" fill="#2e9a34"/>
  <circle cx="-22" cy="18" r="22" fill="#b3123c"/><circle cx="21" cy="23" r="22" fill="#d91c4a"/>
  <path d="M-33 15q1-7 8-9M10 20q1-7 8-9" stroke="#fff9" stroke-width="6" fill="none"/>`,
  // Grapes
  `<path d="M0-26Q0-38-7-44" stroke="#642" stroke-width="6" fill="none"/>
  <path d="M2-30C8-46 22-48 34-42 28-30 14-26 2-30" fill="#2e9a34"/>
  <path d="M0 31h.1M-13 10h.1M13 10h.1M-25-13h.1M0-13h.1M25-13h.1" stroke="#55208f" stroke-width="31"/>
  <path d="M-1 30h.1M-14 9h.1M12 9h.1M-26-14h.1M-1-14h.1M24-14h.1" stroke="#8d45db" stroke-width="22"/>
  <path d="M-4 27h.1M-17 6h.1M9 6h.1M-29-17h.1M-4-17h.1M21-17h.1" stroke="#fff9" stroke-width="7"/>`,
  // An orange
  `<circle cy="5" r="39" fill="#d96400"/><circle cx="-3" cy="2" r="34" fill="#ff9016"/>
  <path d="M0-29C6-46 22-48 33-42 28-29 12-24 0-29" fill="#2e9a34"/>
  <path d="M-27 0Q-26-13-15-19" stroke="#fff9" stroke-width="8" fill="none"/>
  <path d="M12 20h.1M21 10h.1M10 8h.1" stroke="#d96400" stroke-width="5"/>`,
  // A strawberry
  `<path d="M0-28C26-38 42-22 36 0S12 45 0 45-30 22-36 0-26-38 0-28" fill="#ea2748"/>
  <path d="M-20-5v3M0-2v3M20-5v3M-11 12v3M11 12v3M0 28v3" stroke="#ffe9a0" stroke-width="5"/>
  <path d="M0-44 6-33 26-35 16-24 20-15 5-20 0-12-5-20-20-15-16-24-26-35-6-33Z" fill="#23862b" stroke="#23862b" stroke-width="3"/>`,
  // A slice of watermelon
  `<g transform="rotate(-20)"><path d="M-45-14A45 47 0 0 0 45-14Z" fill="#1d7a34"/>
  <path d="M-38-14A38 40 0 0 0 38-14Z" fill="#eaffd6"/><path d="M-34-14A34 35 0 0 0 34-14Z" fill="#f7435a"/>
  <path d="m-18-5-2 4M0 3v5M18-5l2 4" stroke="#321" stroke-width="6"/></g>`,
];

/**
 * Pictures of seven fruits, for `theme.images.food`.
 *
 * @example
 * <SnakeBoard theme={{ images: { food: mixedFruit } }} />
 */
export const mixedFruit: readonly string[] = /* @__PURE__ */ FRUIT.map(svgDataUrl);

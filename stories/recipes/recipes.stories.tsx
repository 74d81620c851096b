import type { Meta } from '@storybook/react-vite';
import { Gallery } from '../showing/gallery';
import { withSource } from '../showing/with-source';
import { BrandTheme } from './brand-theme';
import brandThemeCss from './brand-theme.css?raw';
import brandThemeSource from './brand-theme?raw';
import { TextSnake } from './core-alone';
import textSnakeSource from './core-alone?raw';
import { NotFoundPage } from './not-found-page';
import notFoundPageSource from './not-found-page?raw';
import { SvgSnake } from './own-renderer';
import svgSnakeSource from './own-renderer?raw';
import { OwnScoreBar } from './own-score-bar';
import ownScoreBarSource from './own-score-bar?raw';
import { Translated } from './translated-labels';
import translatedSource from './translated-labels?raw';

/** Each recipe is a whole file to copy. The code under it is the code that runs. */
export default {
  title: 'Recipes',
  parameters: { docs: { page: Gallery } },
} satisfies Meta;

/** Give lost visitors something to do. */
export const NotFound = {
  // In a frame of its own, or it would take the arrows from the whole docs page.
  ...withSource(NotFoundPage, notFoundPageSource, { story: { inline: false, height: '500px' } }),
  name: 'A game on a 404 page',
};

/** The hook gives you the figures and the controls. */
export const ScoreBar = {
  ...withSource(OwnScoreBar, ownScoreBarSource),
  name: 'Your own score bar and buttons',
};

/** The hook runs the game, and you draw it. This one is SVG. */
export const Renderer = {
  ...withSource(SvgSnake, svgSnakeSource),
  name: 'Your own renderer',
};

/** The rules are a plain reducer, so they need nothing from `@snake/react`. */
export const CoreAlone = {
  ...withSource(TextSnake, textSnakeSource),
  name: 'The core alone in useReducer',
};

/** Each colour of a theme can be overridden by a `--snake-*` variable. */
export const CssVariables = {
  ...withSource(BrandTheme, `${brandThemeSource}\n/* brand-theme.css */\n${brandThemeCss}`),
  name: 'A theme from CSS variables',
};

/** `labels` holds every word that is shown or spoken. Korean comes with the library. */
export const TranslatedLabels = {
  ...withSource(Translated, translatedSource),
  name: 'Translated labels',
};

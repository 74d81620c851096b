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
  ...withSource(NotFoundPage, notFoundPageSource, true),
  name: 'A game on a 404 page',
};

/** The hook gives you the figures and the controls. */
export const ScoreBar = {
  ...withSource(OwnScoreBar, ownScoreBarSource, true),
  name: 'Your own score bar and buttons',
};

/** The hook runs the game, and you draw it. This one is SVG. */
export const Renderer = {
  ...withSource(SvgSnake, svgSnakeSource, true),
  name: 'Your own renderer',
};

/** The rules are a plain reducer, so they need nothing from `@snake/react`. */
export const CoreAlone = {
  ...withSource(TextSnake, textSnakeSource, true),
  name: 'The core alone in useReducer',
};

/** Each colour of a theme can be overridden by a `--snake-*` variable. */
export const CssVariables = {
  ...withSource(BrandTheme, `${brandThemeSource}\n/* brand-theme.css */\n${brandThemeCss}`, true),
  name: 'A theme from CSS variables',
};

/** `labels` holds every word that is shown or spoken. Korean comes with the library. */
export const TranslatedLabels = {
  ...withSource(Translated, translatedSource, true),
  name: 'Translated labels',
};

import { lazy, type ComponentType } from 'react';
import type { PageRoute, PageName } from '../links/page-route';

interface PageParts {
  /** Must set the tab's title itself, with `useDocumentTitle`. */
  Screen: ComponentType<PageRoute>;
  /** The Code panel's contents on this page. The default is the classic game's code. */
  Code?: ComponentType<PageRoute>;
}

export const PAGES: Record<PageName, PageParts> = {
  online: {
    Screen: lazy(() => import('../online/online-page')),
    Code: lazy(() => import('../online/code-sample')),
  },
  campaign: {
    Screen: lazy(() => import('../campaign/campaign-page')),
    Code: lazy(() => import('../campaign/stage-code')),
  },
};

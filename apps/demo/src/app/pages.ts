import { lazy, type ComponentType } from 'react';
import type { PageRoute, PageName } from '../links/page-route';

interface PageParts {
  /** It names the tab itself, with `useTitle`. */
  Screen: ComponentType<PageRoute>;
  /** What the Code panel shows there. Without it, that is the classic game's. */
  Code?: ComponentType<PageRoute>;
}

export const PAGES: Record<PageName, PageParts> = {
  online: {
    Screen: lazy(() => import('../online/online-page')),
    Code: lazy(() => import('../online/room-code')),
  },
  campaign: {
    Screen: lazy(() => import('../campaign/campaign-page')),
    Code: lazy(() => import('../campaign/stage-code')),
  },
};

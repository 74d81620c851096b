import type { CSSProperties } from 'react';
import { cssColor } from '../themes/theme';
import type { Look } from './look';

/**
 * 100%, unless that is 0, when there is no limit. In a dialog or a popover that takes its height
 * from its content, WebKit works out a percentage from a height of 0.
 */
const CONTAINER_HEIGHT = 'max(100%,(1px - 100%)*99999)';

/** The style of a root element. All styles are inline, so none leak out and no reset gets in. */
export function frameStyle({ theme, cellSize }: Look, isHidden?: boolean): CSSProperties {
  return {
    display: isHidden ? 'none' : 'flex',
    flexDirection: 'column',
    position: 'relative',
    boxSizing: 'border-box',
    width: cellSize ? 'min-content' : '100%',
    minWidth: 0,
    maxHeight: cellSize ? 'none' : CONTAINER_HEIGHT,
    overflow: 'hidden',
    borderRadius: 10,
    background: cssColor(theme, 'panel'),
    color: cssColor(theme, 'text'),
    font: '600 15px/1.25 var(--snake-font,system-ui,sans-serif)',
    letterSpacing: 0,
    wordSpacing: 0,
    textAlign: 'start',
    textIndent: 0,
    textShadow: 'none',
    textTransform: 'none',
    whiteSpace: 'normal',
  };
}

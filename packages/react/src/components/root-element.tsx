import { forwardRef, type CSSProperties, type HTMLAttributes, type ReactElement } from 'react';
import { cssColor } from '../themes/theme';
import type { Appearance } from './use-appearance';
import { useFitToParent } from './use-fit-to-parent';

/**
 * 100%, unless that is 0, when there is no limit. In a dialog or a popover that takes its height
 * from its content, WebKit works out a percentage from a height of 0.
 */
const CONTAINER_HEIGHT = 'max(100%,(1px - 100%)*99999)';

/** Lays out a block's parts just as the block would if it were a flex box. */
const STACK: CSSProperties = {
  display: 'flex',
  flexDirection: 'inherit',
  alignItems: 'inherit',
  justifyContent: 'inherit',
  gap: 'inherit',
  height: '100%',
  minHeight: 0,
};

function geometryOf({ cellSize }: Appearance): CSSProperties {
  return {
    flexDirection: 'column',
    boxSizing: 'border-box',
    width: cellSize ? 'min-content' : '100%',
    minWidth: 0,
    maxHeight: cellSize ? 'none' : CONTAINER_HEIGHT,
  };
}

function appearanceOf({ theme }: Appearance): CSSProperties {
  return {
    position: 'relative',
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

interface RootElementProps extends HTMLAttributes<HTMLDivElement> {
  appearance: Appearance;
}

/**
 * The root of a board, a view or a replay. All styles are inline, so none leak out and no reset gets
 * in. No class can outrank them either, so a root that has a class is given no `display`.
 */
export const RootElement = /* @__PURE__ */ forwardRef<HTMLDivElement, RootElementProps>(function RootElement(
  { appearance, style, children, ...rest },
  ref,
): ReactElement {
  const hasClass = Boolean(rest.className);
  // A host that sets `display` itself lays the parts out its own way.
  const needsStack = hasClass && !appearance.unstyled && !style?.display;
  const stack = useFitToParent(needsStack);
  const ownStyle: CSSProperties = {
    ...(!hasClass && { display: 'flex' }),
    ...(rest.hidden && { display: 'none' }),
    ...(!(hasClass && appearance.unstyled) && geometryOf(appearance)),
    ...(!appearance.unstyled && appearanceOf(appearance)),
  };
  return (
    <div {...rest} ref={ref} style={{ ...ownStyle, ...style }}>
      {appearance.unstyled ? (
        children
      ) : (
        <div ref={stack} style={needsStack ? STACK : { display: 'contents' }}>
          {children}
        </div>
      )}
    </div>
  );
});

import {
  forwardRef,
  useImperativeHandle,
  useRef,
  type CSSProperties,
  type HTMLAttributes,
  type ReactElement,
} from 'react';
import { cssColor } from '../themes/theme';
import type { Appearance } from './use-appearance';
import { useFitToParent } from './use-fit-to-parent';
import { useIsInContentSizedBox } from './use-is-in-content-sized-box';

/** For a wrapper that lays the children out as the root would, if the root were a flex box. */
const FLEX_WRAPPER: CSSProperties = {
  display: 'flex',
  flexDirection: 'inherit',
  alignItems: 'inherit',
  justifyContent: 'inherit',
  gap: 'inherit',
  height: '100%',
  minHeight: 0,
};

function getSizeStyle({ cellSize, fill }: Appearance, canUsePercent: boolean): CSSProperties {
  const column: CSSProperties = { flexDirection: 'column', boxSizing: 'border-box', minWidth: 0 };
  if (fill) {
    // A percentage is ignored in a container that has only a `min-height`, so that is inherited.
    const height = canUsePercent ? '100%' : 'auto';
    return { ...column, width: '100%', height, minHeight: 'inherit', flex: 'auto' };
  }
  if (cellSize) return { ...column, width: 'min-content', maxHeight: 'none' };
  return { ...column, width: '100%', maxHeight: canUsePercent ? '100%' : 'none' };
}

function getThemeStyle({ theme }: Appearance): CSSProperties {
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
 * The root of a board, a view or a replay: a flex column with inline styles, which a page's CSS
 * reset can't change.
 *
 * A class can't override inline styles, but must be able to hide the root. So a root with a class
 * gets no `display`, and a wrapper inside it is the flex column.
 */
export const RootElement = /* @__PURE__ */ forwardRef<HTMLDivElement, RootElementProps>(
  function RootElement({ appearance, style, children, ...rest }, ref): ReactElement {
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current!, []);
    const canUsePercent = !useIsInContentSizedBox(root);

    const { unstyled, fill } = appearance;
    const hasClass = Boolean(rest.className);
    const hasOwnLayout = !unstyled || Boolean(fill);
    // A host that sets `display` in `style` lays the children out itself.
    const isWrapperFlex = hasClass && hasOwnLayout && !style?.display;
    const wrapper = useFitToParent(isWrapperFlex);
    const defaultStyle: CSSProperties = {
      ...(!hasClass && { display: 'flex' }),
      ...(rest.hidden && { display: 'none' }),
      ...((hasOwnLayout || !hasClass) && getSizeStyle(appearance, canUsePercent)),
      ...(!unstyled && getThemeStyle(appearance)),
    };
    return (
      <div {...rest} ref={root} style={{ ...defaultStyle, ...style }}>
        {hasOwnLayout ? (
          <div ref={wrapper} style={isWrapperFlex ? FLEX_WRAPPER : { display: 'contents' }}>
            {children}
          </div>
        ) : (
          children
        )}
      </div>
    );
  },
);

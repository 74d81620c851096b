import { fieldsOf, ofType, type Check } from '@snake/core/checks';
import { createContext, useContext, type CSSProperties } from 'react';
import { forKeys } from '../props/check-props';

const PARTS = ['bar', 'stat', 'field', 'screen', 'button', 'pad'] as const;

/** A class for each kind of part. */
export type SnakeClassNames = Partial<Record<(typeof PARTS)[number], string>>;

/** The props with which the host styles a board's parts. */
export interface Styling {
  unstyled?: boolean;
  classNames?: SnakeClassNames;
}

interface Styled {
  className?: string;
  style?: CSSProperties;
}

/** For text that only screen readers need. */
export const VISUALLY_HIDDEN: CSSProperties = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  opacity: 0,
};

export const StylingContext = /* @__PURE__ */ createContext<Styling>({});

export const checkClassNames: Check<SnakeClassNames> = (value, name, code) =>
  fieldsOf(forKeys(PARTS, ofType<string>('string')))(value, name, code);

/** Returns a function that returns the style it is given, or nothing if the board is unstyled. */
export function useDefaultStyle(): (style: CSSProperties) => CSSProperties | undefined {
  const { unstyled } = useContext(StylingContext);
  return (style) => (unstyled ? undefined : style);
}

/** Merges a part's props with the board's `classNames` and with the part's default style. */
export function usePartStyle(
  part: keyof SnakeClassNames,
  defaultStyle: CSSProperties,
  given: Styled,
): Styled {
  const { unstyled, classNames } = useContext(StylingContext);
  return {
    className: [classNames?.[part], given.className].filter(Boolean).join(' ') || undefined,
    style: { ...(!unstyled && defaultStyle), ...given.style },
  };
}

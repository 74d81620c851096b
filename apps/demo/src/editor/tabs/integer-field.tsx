import type { ComponentProps, ReactElement } from 'react';
import { NumberField } from '../../settings/number-field';

/** A field that takes the nearest whole number in its range, so that a draft never holds another. */
export function IntegerField(props: ComponentProps<typeof NumberField>): ReactElement {
  const { min, max, onChange } = props;
  const fit = (value: number): number => Math.min(Math.max(Math.round(value), min), max);
  return <NumberField {...props} onChange={(value) => onChange(fit(value))} />;
}

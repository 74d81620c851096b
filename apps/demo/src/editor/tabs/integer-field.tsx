import type { ComponentProps, ReactElement } from 'react';
import { NumberField } from '../../settings/number-field';

/** A number field that rounds and clamps its value, so that a draft only holds valid integers. */
export function IntegerField(props: ComponentProps<typeof NumberField>): ReactElement {
  const { min, max, onChange } = props;
  const fit = (value: number): number => Math.min(Math.max(Math.round(value), min), max);
  return <NumberField {...props} onChange={(value) => onChange(fit(value))} />;
}

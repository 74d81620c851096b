import { useId, type ReactElement, type ReactNode } from 'react';
import './radio-group.css';

interface RadioGroupProps<T> {
  legend: string;
  value: NoInfer<T> | undefined;
  options: readonly T[];
  name: (option: T) => ReactNode;
  onChange: (option: T) => void;
  className?: string;
}

/** One of a few values, as a row of radio buttons. */
export function RadioGroup<T>(props: RadioGroupProps<T>): ReactElement {
  const { legend, value, options, name, onChange, className = 'segments' } = props;
  const group = useId();
  return (
    <fieldset className="field">
      <legend>{legend}</legend>
      <div className={className}>
        {options.map((option) => (
          <label key={`${option}`} className="option">
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {name(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

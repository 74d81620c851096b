import { useState, type ReactElement } from 'react';

/** Firefox gives a step of the spinner an `inputType`, and the others give it none. */
function isStep({ inputType }: InputEvent): boolean {
  return !inputType || inputType === 'insertReplacementText';
}

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** Typed text is applied on Enter or blur, so that typing 25 doesn't first apply 2. */
export function NumberField({ label, value, onChange, ...range }: NumberFieldProps): ReactElement {
  const [typed, setTyped] = useState<string>();

  function commit(text: string | undefined): void {
    setTyped(undefined);
    if (text && +text !== value) onChange(+text);
  }

  return (
    <label className="number-field">
      {label}
      <input
        {...range}
        type="number"
        inputMode="numeric"
        value={typed ?? value}
        onChange={({ target, nativeEvent }) => {
          if (isStep(nativeEvent as InputEvent)) commit(target.value);
          else setTyped(target.value);
        }}
        onBlur={() => commit(typed)}
        onKeyDown={({ key }) => key === 'Enter' && commit(typed)}
      />
    </label>
  );
}

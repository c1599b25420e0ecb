import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

/** What ties an input to its label and hint. */
export interface FieldAttributes {
  id: string;
  required: boolean;
  'aria-describedby': string;
}

interface Props {
  label: string;
  hint?: string | null;
  required: boolean;
  children(attributes: FieldAttributes): ComponentChildren;
}

export function Field({ label, hint, required, children }: Props) {
  const id = useId();
  const hintId = useId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <span class="hint" id={hintId}>
        {!required && <i>Optional. </i>}
        {hint}
      </span>
      {children({ id, required, 'aria-describedby': hintId })}
    </div>
  );
}

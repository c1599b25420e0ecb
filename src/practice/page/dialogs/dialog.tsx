import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf, useClient } from '../client.ts';
import { keyFor, load, save } from '../session-storage.ts';

interface Props {
  title: string;
  class?: string;
  /** The label of its submit button, if it has one. */
  action?: string;
  /** The dialog closes when this succeeds. If it fails, the dialog says why and keeps what was entered. */
  onSubmit?(data: FormData): Promise<unknown>;
  children: ComponentChildren;
}

/** Those that hold their own text, which would go with the dialog. */
const textFieldsIn = (dialog: Element | null) => [
  ...(dialog?.querySelectorAll<HTMLInputElement>('textarea[name], input[name]:not([type])') ?? []),
];

export function Dialog({ title, class: kind = '', action, onSubmit, children }: Props) {
  const { screen, closeDialog } = useClient();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const keyOf = ({ name, defaultValue }: HTMLInputElement) => keyFor(screen, `${title}.${name}.${defaultValue}`);

  useLayoutEffect(() => {
    for (const field of textFieldsIn(ref.current)) field.value = load(keyOf(field), field.value);
    const opener = document.activeElement;
    ref.current?.showModal();
    ref.current?.querySelector<HTMLElement>('.dialog-body :is(input, textarea, select, button, a)')?.focus();
    // Only once the dialog is gone: before that, Chromium returns the focus to an input but not the caret.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);

  function saveText() {
    for (const field of textFieldsIn(ref.current)) save(keyOf(field), field.value);
  }

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (isBusy || !onSubmit) return;
    setBusy(true);
    const keys = textFieldsIn(ref.current).map(keyOf);
    const finish = () => {
      for (const key of keys) save(key, undefined);
      closeDialog();
    };
    onSubmit(new FormData(event.currentTarget, event.submitter)).then(finish, (error) => {
      setProblem(messageOf(error));
      setBusy(false);
    });
  }

  return (
    <dialog ref={ref} class={`dialog ${kind}`} aria-labelledby={titleId} onClose={closeDialog}>
      <form onSubmit={submit} onInput={saveText}>
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" class="close" aria-label="Close" onClick={closeDialog} />
        </div>
        <div class="dialog-body">{children}</div>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        {action && (
          <div class="dialog-foot">
            <button type="submit" class="button primary" aria-disabled={isBusy}>
              {action}
            </button>
          </div>
        )}
      </form>
    </dialog>
  );
}

import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sentenceOf, useClient } from './client.ts';
import { keep, keyFor, recall } from './kept.ts';

interface Props {
  title: string;
  class?: string;
  /** The label of its submit button, if it has one. */
  action?: string;
  /** The sheet closes when this succeeds. If it fails, the sheet says why and keeps what was entered. */
  onSubmit?(data: FormData): Promise<unknown>;
  children: ComponentChildren;
}

/** Those that hold their own text, which would go with the sheet. */
const textFieldsIn = (sheet: Element | null) => [
  ...(sheet?.querySelectorAll<HTMLInputElement>('textarea[name], input[name]:not([type])') ?? []),
];

export function Sheet({ title, class: kind = '', action, onSubmit, children }: Props) {
  const { screen, closeSheet } = useClient();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const keyOf = ({ name, defaultValue }: HTMLInputElement) => keyFor(screen, `${title}.${name}.${defaultValue}`);

  useLayoutEffect(() => {
    for (const field of textFieldsIn(dialog.current)) field.value = recall(keyOf(field), field.value);
    const opener = document.activeElement;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('.sheet-body :is(input, textarea, select, button, a)')?.focus();
    // Only once the dialog is gone: before that, Chromium returns the focus to an input but not the caret.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);

  function keepText() {
    for (const field of textFieldsIn(dialog.current)) keep(keyOf(field), field.value);
  }

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (isBusy || !onSubmit) return;
    setBusy(true);
    const keys = textFieldsIn(dialog.current).map(keyOf);
    const finish = () => {
      for (const key of keys) keep(key, undefined);
      closeSheet();
    };
    onSubmit(new FormData(event.currentTarget, event.submitter)).then(finish, (error) => {
      setProblem(sentenceOf(error));
      setBusy(false);
    });
  }

  return (
    <dialog ref={dialog} class={`sheet ${kind}`} aria-labelledby={titleId} onClose={closeSheet}>
      <form onSubmit={submit} onInput={keepText}>
        <div class="sheet-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" class="close" aria-label="Close" onClick={closeSheet} />
        </div>
        <div class="sheet-body">{children}</div>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        {action && (
          <div class="sheet-foot">
            <button type="submit" class="button primary" aria-disabled={isBusy}>
              {action}
            </button>
          </div>
        )}
      </form>
    </dialog>
  );
}

import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sentenceOf, useClient } from './client.ts';

interface Props {
  title: string;
  class?: string;
  /** The label of its submit button, if it has one. */
  action?: string;
  /** The sheet closes when this succeeds. If it fails, the sheet says why and keeps what was entered. */
  onSubmit?(data: FormData): Promise<unknown>;
  children: ComponentChildren;
}

export function Sheet({ title, class: kind = '', action, onSubmit, children }: Props) {
  const { closeSheet } = useClient();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('.sheet-body :is(input, textarea, select, button, a)')?.focus();
    // Only once the dialog is gone: before that, Chromium returns the focus to an input but not the caret.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (isBusy || !onSubmit) return;
    setBusy(true);
    onSubmit(new FormData(event.currentTarget, event.submitter)).then(closeSheet, (error) => {
      setProblem(sentenceOf(error));
      setBusy(false);
    });
  }

  return (
    <dialog ref={dialog} class={`sheet ${kind}`} aria-labelledby={titleId} onClose={closeSheet}>
      <form onSubmit={submit}>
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

import { signal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { arrivals } from "./lazy.tsx";
import { Outbox } from "./Outbox.tsx";
import { type FormAddress, noteOpenForm } from "./reopening.ts";
import { shieldTap, TapShield } from "./TapShield.tsx";
import { Boundary } from "./Boundary.tsx";
import { Toast } from "./Toast.tsx";

const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=file])"; // plain: a selector

interface Options {
  wide?: boolean;
  /** With this, a reload opens it again if it has been typed in and not sent. */
  form?: FormAddress;
}

const shown = signal<Options & { title: string; content: ComponentChildren; key: number } | null>(null);
let opened = 0;

/** There is one dialog at a time: opening another replaces it. */
export function openDialog(title: string, content: ComponentChildren, options: Options = {}): void {
  shieldTap();
  noteOpenForm(undefined);
  shown.value = { ...options, title, content, key: opened++ };
}

export function closeDialog(): void {
  if (!shown.peek()) return;
  shieldTap();
  noteOpenForm(undefined);
  shown.value = null;
}

function focusFirst(dialog: HTMLElement): void {
  // On a touch screen, focusing a text field would throw the keyboard over the form.
  const typing = matchMedia("(pointer: fine)").matches ? "[data-first], " : "";
  (dialog.querySelector<HTMLElement>(`${typing}[data-go]`) ?? dialog.querySelector("h2"))?.focus();
}

export function Dialogs() {
  const dialog = useRef<HTMLDialogElement>(null);
  const now = shown.value;
  useLayoutEffect(() => {
    const element = dialog.current!;
    if (!now) return element.close();
    if (!element.open) element.showModal();
    focusFirst(element);
  }, [now]);
  useSignalEffect(() => {
    if (arrivals.value && document.activeElement?.id === "dialog-title") focusFirst(dialog.current!);
  });
  return (
    <>
      <dialog
        ref={dialog}
        class={now?.wide ? "wide" : ""}
        aria-labelledby="dialog-title"
        onClose={() => dialog.current?.open || closeDialog()}
        onInput={({ target }) => (target as Element).matches(TYPED_IN) && noteOpenForm(now?.form)}
        onSubmit={() => noteOpenForm(undefined)}
        onPointerDown={(event) => event.target === dialog.current && !now?.wide && closeDialog()}
      >
        {now && (
          <div class="dialog" key={now.key}>
            <header>
              <h2 id="dialog-title" tabIndex={-1}>{now.title}</h2>
              <button type="button" class="plain icon" aria-label={t("Close")} onClick={closeDialog}>✕</button>
            </header>
            <div class="dialog-body">
              <Boundary>{now.content}</Boundary>
            </div>
            <Outbox />
            <Toast />
          </div>
        )}
        {now && <TapShield />}
      </dialog>
      {!now && <Toast />}
      {!now && <TapShield />}
    </>
  );
}

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Draft, stampsOf } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { intend } from "../link/outbox.ts";

/** An input that saves itself when it is left. What is being typed is never replaced by news from the server. */
export function AutosaveInput({ name, value, save, label, long, numeric, placeholder, eager }: {
  /** Its draft's, so it must tell this input from that of any other sheet. */
  name: string;
  value: string;
  /** `base` is the value that the typing started from, by which the server tells what others have changed since. */
  save: (text: string, base: string) => Promise<boolean>;
  label: string;
  long?: boolean;
  numeric?: boolean;
  placeholder?: string;
  /** Also saves after a pause in typing. */
  eager?: boolean;
}) {
  const draft = new Draft<{ text: string; base: string } | null>(name, null);
  const sending = useRef<string | null>(null);
  /** Whether the draft is as it was found, or as it was refused. Such a one is saved only when somebody asks. */
  const resting = useSignal(true);
  const latest = useRef({ value, save, draft });
  latest.current = { value, save, draft };

  async function commit() {
    const { value, save, draft } = latest.current, typed = draft.value;
    if (!typed || typed.text === sending.current) return;
    const { text, base } = typed;
    if (text === value) return draft.discard();
    sending.current = text;
    resting.value = false;
    intend({ label: t("{field}: {typed}", { field: label, typed: text }), drafts: stampsOf([draft]) });
    const saved = await save(text, base);
    sending.current = null;
    const now = draft.value;
    if (!now || (saved && now.text === text)) return draft.discard();
    resting.value = now.text === text;
    // Lines are merged. One line cannot be, so a clash is refused once, and then the writer has seen it.
    if (saved || !long) draft.value = { ...now, base: saved ? text : latest.current.value };
  }
  const leave = () => void (resting.peek() || commit());
  useEffect(() => {
    const timer = eager ? setTimeout(leave, 1000) : undefined;
    return () => clearTimeout(timer);
  }, [draft.value?.text]);
  useEffect(() => {
    if (!numeric) addEventListener("pagehide", leave); // Half a number is another number.
    return () => {
      removeEventListener("pagehide", leave);
      if (numeric && resting.peek()) latest.current.draft.discard();
      leave();
    };
  }, []);

  const unsaved = draft.isChanged && resting.value;
  const shared = {
    "aria-label": label,
    "aria-invalid": unsaved || undefined,
    dir: "auto" as const,
    placeholder,
    value: draft.value?.text ?? value,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      resting.value = false;
      draft.value = { text: currentTarget.value, base: draft.value?.base ?? value };
    },
    onBlur: leave,
  };
  return (
    <>
      {long ? <textarea rows={2} {...shared} /> : (
        <input
          {...shared}
          class={numeric ? "numeric" : ""}
          inputMode={numeric ? "numeric" : "text"}
          autocomplete="off"
          onFocus={(event) => numeric && event.currentTarget.select()}
          onKeyDown={(event) => isEnter(event) && commit()}
        />
      )}
      {unsaved && !numeric && (
        <small class="row">
          <span class="refusal grow">{t("Not saved.")}</span>
          <button type="button" class="small" onClick={commit}>{t("Save")}</button>
          <button type="button" class="small plain" onClick={() => draft.discard()}>{t("Discard")}</button>
        </small>
      )}
    </>
  );
}

/** Enter, but not the Enter that confirms a word in an input method. Safari marks that one only by its key code. */
export function isEnter(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== 229;
}

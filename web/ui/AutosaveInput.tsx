import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

/** An input that saves itself when it is left. What is being typed is never replaced by news from the server. */
export function AutosaveInput({ value, save, label, long, numeric, placeholder, eager }: {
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
  const typed = useSignal<string | null>(null);
  const sending = useRef<string | null>(null);
  const base = useRef(value);
  const latest = useRef({ value, save });
  latest.current = { value, save };
  if (typed.value === null) base.current = value;
  async function commit() {
    const text = typed.peek();
    if (text === null || text === sending.current) return;
    sending.current = text;
    const saved = text === latest.current.value || await latest.current.save(text, base.current);
    sending.current = null;
    // Lines are merged. One line cannot be, so a clash is refused once, and then the writer has seen it.
    if (saved || !long) base.current = saved ? text : latest.current.value;
    if (saved && typed.peek() === text) typed.value = null;
  }
  useEffect(() => {
    const timer = eager ? setTimeout(commit, 1000) : undefined;
    return () => clearTimeout(timer);
  }, [typed.value]);
  useEffect(() => () => void commit(), []);
  const shared = {
    "aria-label": label,
    placeholder,
    value: typed.value ?? value,
    onInput: (event: { currentTarget: { value: string } }) => typed.value = event.currentTarget.value,
    onBlur: commit,
  };
  if (long) return <textarea rows={2} {...shared} />;
  return (
    <input
      {...shared}
      class={numeric ? "numeric" : ""}
      inputMode={numeric ? "numeric" : "text"}
      autocomplete="off"
      onFocus={(event) => numeric && event.currentTarget.select()}
      onKeyDown={(event) => isEnter(event) && commit()}
    />
  );
}

/** Enter, but not the Enter that confirms a word in an input method. Safari marks that one only by its key code. */
export function isEnter(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== 229;
}

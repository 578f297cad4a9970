import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Draft } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { intend } from "../link/outbox.ts";
import { one } from "../link/views.ts";
import { isEnter } from "../ui/AutosaveInput.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { attempt } from "../ui/Toast.tsx";
import { completions } from "./completion.ts";
import { Help } from "./Help.tsx";
import { type Voice, voices, whispering } from "./voices.ts";
import "./typing.css";

const HELP = /^[./!。] ?(?:help|h|\?)$/i;

export function Composer() {
  const text = new Draft("line", "");
  const chosen = new Draft<Pick<Voice, "key" | "label"> | null>("voice", null);
  const offered = voices();
  // If a whisper's listener leaves, the line must be refused and not fall back to being said aloud.
  const whisper = chosen.value?.key.startsWith("to:") ? whispering(chosen.value) : undefined;
  const voice = offered.find(({ key }) => key === chosen.value?.key) ?? whisper ?? offered[0]!;

  const box = useRef<HTMLTextAreaElement>(null);
  const lastSent = useRef("");
  const completing = useSignal(false);
  const picked = useSignal(-1);
  const speaker = one("characters", voice.key)?.id;
  const choices = completing.value ? completions(text.value, speaker) : [];

  const pointed = useRef(false);
  useEffect(() => {
    /** From anywhere, Escape leads here: the prompts are just before the box, and the party just after it. */
    function onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Escape" || event.defaultPrevented || event.isComposing) return;
      if (!document.querySelector("dialog[open]")) box.current!.focus();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  /** The words come next, unless it is the arrow keys that are going through the voices. */
  function chooseVoice(key: string) {
    chosen.value = offered.find((each) => each.key === key) ?? null;
    if (pointed.current) box.current!.focus();
  }

  function write(line: string, { complete = false } = {}) {
    text.value = line;
    completing.value = complete;
    picked.value = -1;
    box.current?.focus();
  }

  async function submit(event: Event) {
    event.preventDefault();
    const line = text.value;
    if (!line.trim()) return;
    text.value = "";
    lastSent.current = line;
    completing.value = false;
    if (HELP.test(line.normalize("NFKC").trim())) return openDialog(t("What you can type"), <Help take={write} />);
    const spokenIn = chosen.value;
    intend({ label: voice.label });
    if (await attempt(voice.command(line), { repeats: true })) return;
    // A whisper that comes back must not be sent again aloud.
    if (whisper) chosen.value = spokenIn;
    text.value = text.value ? `${line}\n${text.value}` : line;
  }

  /** Enter sends the line as it stands, unless the arrow keys have picked a completion. */
  function press(event: KeyboardEvent) {
    if (event.isComposing || event.shiftKey) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const taken = event.key === "Tab" ? choices[Math.max(0, picked.value)] : isEnter(event) && choices[picked.value];
    if (taken) write(taken.text);
    else if (isEnter(event)) submit(event);
    else if (step && choices.length) {
      picked.value = ((picked.value < 0 && step < 0 ? 0 : picked.value) + step + choices.length) % choices.length;
    } else if (event.key === "ArrowUp" && !text.value) write(lastSent.current);
    else if (event.key === "Escape" && choices.length) completing.value = false;
    else return;
    event.preventDefault();
  }

  return (
    <form class={whisper ? "composer secret" : "composer"} onSubmit={submit}>
      <select
        aria-label={t("Voice")}
        value={voice.key}
        onPointerDown={() => pointed.current = true}
        onKeyDown={() => pointed.current = false}
        onChange={(event) => chooseVoice(event.currentTarget.value)}
      >
        {(offered.includes(voice) ? offered : [...offered, voice]).map(({ key, label }) => (
          <option key={key} value={key}>{label}</option>
        ))}
      </select>
      {choices.length > 0 && (
        <ul class="completions" id="completions" role="listbox" aria-label={t("Completions")}>
          {choices.map((choice, place) => (
            <li
              key={choice.label}
              id={`completion-${place}`}
              role="option"
              aria-selected={place === picked.value}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => write(choice.text)}
            >
              {choice.label} <small>{choice.detail}</small>
            </li>
          ))}
        </ul>
      )}
      <textarea
        ref={box}
        aria-autocomplete="list"
        aria-controls={choices.length ? "completions" : undefined}
        aria-activedescendant={choices[picked.value] ? `completion-${picked.value}` : undefined}
        aria-label={t("Message")}
        rows={1}
        maxLength={8000}
        enterkeyhint="send"
        placeholder={voice.hint ?? t("Speak, or /help")}
        value={text.value}
        onInput={({ currentTarget: { value, selectionEnd } }) =>
          write(value, { complete: selectionEnd === value.length })}
        onBlur={() => completing.value = false}
        onKeyDown={press}
      />
      <button type="submit" class="icon" aria-label={t("Send")}>↑</button>
    </form>
  );
}

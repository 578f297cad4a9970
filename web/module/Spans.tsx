/** Running text, with its links and its live phrases. */

import { t } from "../link/language.ts";
import { ask } from "../link/socket.ts";
import { one } from "../link/views.ts";
import type { LiveActions, ReadLiveActions, TextSpan } from "../protocol.ts";
import { ActionButton, ActionForm, perform } from "../ui/Action.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { goTo } from "./book.ts";
import "./gains.css";

export function Spans({ spans }: { spans: TextSpan[] }) {
  return <>{spans.map((span, place) => <Span key={place} span={span} />)}</>;
}

function Span({ span: { text, styles = [], does } }: { span: TextSpan }) {
  const look = styles.map((style) => `is-${style}`).join(" ");
  if (!does) return look ? <span class={look}>{text}</span> : <>{text}</>;
  if (does.type === "web-link") return <a class={look} href={does.url} target="_blank" rel="noreferrer">{text}</a>;
  if (does.type === "section-link") {
    if (does.section === null) {
      return <span class={`dangling ${look}`} title={t("There is no such note.")}>{text}</span>;
    }
    return <a class={look} href="#" onClick={(event) => (event.preventDefault(), goTo(does.section!))}>{text}</a>;
  }
  const unrolled = does.type === "live-check" && one("module")?.unrolled.includes(does.trait);
  return (
    <button
      type="button"
      class={`live ${does.type} ${look}`}
      onClick={(event) => callFor(does, event.currentTarget)}
    >
      {text}
      {unrolled && <small>&nbsp;{t("reveal", { context: "in place of a roll" })}</small>}
    </button>
  );
}

function callFor(phrase: ReadLiveActions["phrase"], button: HTMLElement): void {
  const section = button.closest<HTMLElement>("[data-section]")?.dataset.section;
  ask({ type: "ask-calls", phrase, section }).then(offer, (error) => toast(wordsOf(error)));
}

export function offer({ title, quick, form }: LiveActions): void {
  if (form && !quick.length) return openDialog(title, <ActionForm action={form} />);
  openDialog(
    title,
    <div class="row">
      {quick.map((action, place) => <ActionButton key={place} action={action} kind={place ? "" : "primary"} />)}
      {form && <button type="button" class="plain" onClick={() => perform(form)}>{t("More options…")}</button>}
    </div>,
  );
}

/** The words that are not the Keeper's alone. */
export function wordsFor(spans: TextSpan[]): string {
  return spans.filter((span) => !span.styles?.includes("secret")).map((span) => span.text).join("").trim();
}

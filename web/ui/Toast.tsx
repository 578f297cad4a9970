import { signal } from "@preact/signals";
import { aimed } from "../link/aim.ts";
import { Refused } from "../link/http.ts";
import { t } from "../link/language.ts";
import { intend } from "../link/outbox.ts";
import { send } from "../link/socket.ts";
import { one } from "../link/views.ts";
import type { Command } from "../protocol.ts";
import { shieldTap } from "./TapShield.tsx";

const notice = signal<{ text: string; overrule?: Command } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string, overrule?: Command): void {
  notice.value = { text, overrule };
  clearTimeout(timer);
  timer = setTimeout(() => notice.value = null, overrule ? 20_000 : 4000 + 40 * text.length);
}

export function wordsOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function mayOverrule(error: unknown): boolean {
  return error instanceof Refused && error.code === "against-the-rules" && Boolean(one("table")?.keeper);
}

/** Taps that the table has yet to answer, by their command. */
const unanswered = new Map<string, Promise<boolean>>();

/**
 * Send a command, and show a refusal if there is one. Tells whether it was done.
 * A double tap sends it once, and so does tapping again on a slow link, unless the button `repeats` as a stepper does.
 */
export function attempt(command: Command, { repeats = false } = {}): Promise<boolean> {
  if (repeats) intend({ repeats });
  if (repeats || !shieldTap()) return sendOrToast(aimed(command));
  const key = JSON.stringify(command);
  if (!unanswered.has(key)) unanswered.set(key, sendOrToast(aimed(command)).finally(() => unanswered.delete(key)));
  return unanswered.get(key)!;
}

async function sendOrToast(command: Command): Promise<boolean> {
  notice.value = null;
  try {
    await send(command);
    return true;
  } catch (error) {
    toast(wordsOf(error), mayOverrule(error) ? { ...command, overrule: true } : undefined);
    return false;
  }
}

export function Toast() {
  const now = notice.value;
  return (
    <div class="toasts" role="alert">
      {now && (
        <div class="toast">
          <span>{now.text}</span>
          {now.overrule && <button type="button" onClick={() => attempt(now.overrule!)}>{t("Overrule")}</button>}
          <button type="button" class="plain icon" aria-label={t("Dismiss")} onClick={() => notice.value = null}>
            ✕
          </button>
        </div>
      )}
    </div>
  );
}

import { effect } from "@preact/signals";
import { language, speak, spokenHere } from "../link/language.ts";
import { send } from "../link/socket.ts";
import { language as seatLanguage, one } from "../link/views.ts";

/** A seat that is new to this browser, and still in English, takes the page's language. Then the page follows it. */
export function followSeat(): void {
  let asked = false;
  effect(() => {
    const code = seatLanguage.value;
    if (!one("table")) return;
    if (code !== "en" || spokenHere()) return speak(code);
    if (language === "en" || asked) return;
    asked = true;
    send({ type: "set-language", language }).catch(() => speak(code));
  });
}

import { effect } from "@preact/signals";
import { recall, remember, tableId } from "../link/address.ts";
import { language, speak } from "../link/language.ts";
import { send } from "../link/socket.ts";
import { language as seatLanguage, one } from "../link/views.ts";

/** A seat that is new to this browser, and still in English, takes the page's language. Then the page follows it. */
export function followSeat(): void {
  const met = `language.${tableId}`;
  let asking = false;
  effect(() => {
    const code = seatLanguage.value;
    if (!one("table") || asking) return;
    if (code !== "en" || language === "en" || recall(met)) return speak(code);
    asking = true;
    send({ type: "set-language", language }).then(() => remember(met, language), () => speak(code))
      .finally(() => asking = false);
  });
}

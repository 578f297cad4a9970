/** Giving a card to chosen players. */

import { useSignal } from "@preact/signals";
import { t } from "../link/language.ts";
import { one } from "../link/views.ts";
import type { Command } from "../protocol.ts";
import { attempt } from "../ui/Toast.tsx";

/** A tap on a name gives it at once. The list stays, so that each further player takes one tap more. */
export function Chosen({ card, giving }: { card: string; giving: (to: string[]) => Command }) {
  const view = one("module");
  const given = useSignal<string[]>([]);
  async function give(seat: string) {
    given.value = [...given.value, seat];
    if (!await attempt(giving([seat]), { repeats: true })) given.value = given.value.filter((each) => each !== seat);
  }
  return (
    <>
      <div class="row">
        {Object.entries(view?.players ?? {}).map(([seat, name]) => {
          const has = given.value.includes(seat) || view?.known_by[card]?.includes(seat);
          return (
            <button type="button" key={seat} disabled={has} onClick={() => give(seat)}>
              {has && "✓ "}
              {name}
            </button>
          );
        })}
      </div>
      <small>{t("Each gets it as you tap their name, and the others learn nothing.")}</small>
    </>
  );
}

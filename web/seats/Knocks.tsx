import { t } from "../link/language.ts";
import { one, present } from "../link/views.ts";
import { attempt } from "../ui/Toast.tsx";

/** For the Keeper: who is asking to be let back into a seat. */
export function Knocks() {
  return (
    <>
      {one("door")?.knocks.map(({ id, seat, number }) => {
        const name = one("seats", seat)?.name ?? "";
        const answer = (admit: boolean) => attempt({ type: "answer-knock", knock: id, admit });
        return (
          <p class="notice" key={id}>
            <span>
              <strong>{t("Somebody asks for {name}’s seat.", { name })}</strong>{" "}
              {t("Their screen shows the number {number}.", { number })}{" "}
              {present.value.includes(seat) && t("{name} is connected already.", { name })}
            </span>
            <button type="button" class="primary" onClick={() => answer(true)}>{t("Admit {name}", { name })}</button>
            <button type="button" onClick={() => answer(false)}>{t("Turn away")}</button>
          </p>
        );
      })}
    </>
  );
}

import { t } from "../link/language.ts";
import { present } from "../link/views.ts";
import "./seats.css";

/** Whether a seat is connected. */
export function PresenceDot({ seat }: { seat: string }) {
  const here = present.value.includes(seat);
  return (
    <span
      class={here ? "dot here" : "dot"}
      role="img"
      aria-label={here ? t("connected") : t("away")}
      title={here ? t("Connected") : t("Away")}
    />
  );
}

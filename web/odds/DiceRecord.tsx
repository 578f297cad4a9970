import { t } from "../link/language.ts";
import { ask } from "../link/socket.ts";
import type { RollersRecord } from "../protocol.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import { Bar } from "./Odds.tsx";

export function DiceRecord() {
  const record = useLoaded(() => ask({ type: "read-dice-record" }));
  if (!record) return null;
  if (!record.rollers.length) return <p class="empty">{t("Nobody has made a check in the open yet.")}</p>;
  return (
    <div class="stack dice-record" tabIndex={0}>
      <p class="muted">
        {t("Checks made in the open, before any Luck was spent, beside what chance predicts for those same checks.")}
      </p>
      {record.rollers.map((roller) => <Roller key={roller.name} roller={roller} />)}
    </div>
  );
}

function Roller({ roller: { name, rolls, passed, expected, remark, levels } }: { roller: RollersRecord }) {
  const most = Math.max(...levels.flatMap((level) => [level.rolled, level.expected]));
  return (
    <section aria-label={name}>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p>
        {t("Passed {passed} of {rolls}; chance predicts {expected:.1f}.", { passed, rolls, expected })}{" "}
        <span class="muted">{remark}</span>
      </p>
      <table class="odds-chart">
        <thead>
          <tr class="label">
            <th scope="col" colSpan={2}>{t("Level", { context: "of success" })}</th>
            <th scope="col">{t("Rolled")}</th>
            <th scope="col">{t("Predicted")}</th>
          </tr>
        </thead>
        <tbody>
          {levels.map((level) => (
            <tr key={level.label}>
              <th scope="row">{level.label}</th>
              <td class="odds-track" aria-hidden="true">
                <Bar share={level.rolled / most} tone="plain" />
                <Bar share={level.expected / most} tone="predicted" />
              </td>
              <td>{level.rolled}</td>
              <td class="muted">{t("{number:.1f}", { number: level.expected })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

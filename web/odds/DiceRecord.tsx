import { ask } from "../link/socket.ts";
import type { RollersRecord } from "../protocol.ts";
import { useLoaded } from "../ui/useLoaded.ts";
import { Bar } from "./Odds.tsx";

export function DiceRecord() {
  const record = useLoaded(() => ask({ type: "read-dice-record" }));
  if (!record) return null;
  if (!record.rollers.length) return <p class="empty">Nobody has made a check in the open yet.</p>;
  return (
    <div class="stack dice-record" tabIndex={0}>
      <p class="muted">
        Checks made in the open, before any Luck was spent, beside what chance predicts for those same checks.
      </p>
      {record.rollers.map((roller) => <Roller key={roller.name} roller={roller} />)}
    </div>
  );
}

function Roller({ roller: { name, rolls, passed, expected, remark, levels } }: { roller: RollersRecord }) {
  const most = Math.max(...levels.flatMap((level) => [level.rolled, level.expected]));
  return (
    <section aria-label={name}>
      <h3>{name}</h3>
      <p>
        Passed {passed} of {rolls}; chance predicts {expected.toFixed(1)}. <span class="muted">{remark}</span>
      </p>
      <table class="odds-chart">
        <thead>
          <tr class="label">
            <th scope="col" colSpan={2}>Level</th>
            <th scope="col">Rolled</th>
            <th scope="col">Predicted</th>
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
              <td class="muted">{level.expected.toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

import type { Odds as OddsView, OddsChart } from "../protocol.ts";

/** One quiet figure, which opens into charts. */
export function Odds({ odds }: { odds: OddsView | null | undefined }) {
  if (!odds) return null;
  return (
    <details class="odds" onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}>
      <summary>{odds.figure}</summary>
      <div class="odds-charts">
        {odds.charts.map((chart, place) => <Chart key={place} chart={chart} />)}
      </div>
      {odds.note && <small>{odds.note}</small>}
    </details>
  );
}

function Chart({ chart }: { chart: OddsChart }) {
  return (
    <table class="odds-chart">
      <caption class="label">{chart.title}</caption>
      <tbody>
        {chart.bars.map(({ label, chance, percent, tone }, place) => (
          <tr key={place}>
            <th scope="row">{label}</th>
            <td class="odds-track" aria-hidden="true">
              <Bar share={chance} tone={tone} />
            </td>
            <td>{percent}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Bar({ share, tone }: { share: number; tone: string }) {
  return <span class={`odds-bar odds-${tone}`} style={{ width: `${100 * share}%` }} />;
}

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { Bar } from "../odds/Odds.tsx";
import type { Report, ReportBar, ReportChart } from "../protocol.ts";

export function RehearsalResults({ report, back }: { report: Report; back: () => void }) {
  const headline = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => headline.current!.focus(), []);
  return (
    <div class="stack rehearsal">
      <h3 ref={headline} tabIndex={-1}>{report.headline}</h3>
      <Charts charts={report.overall} />
      <Charts charts={report.party} />
      <small>{report.method}</small>
      <ul class="assumptions">
        {report.assumptions.map((each) => (
          <li key={each}>
            <small>{each}</small>
          </li>
        ))}
      </ul>
      <div class="submit">
        <button type="button" class="primary" onClick={back}>{t("Change and try again")}</button>
      </div>
    </div>
  );
}

function Charts({ charts }: { charts: ReportChart[] }) {
  return (
    <div class="rehearsal-results">
      {charts.map(({ title, note, bars }, place) => (
        <section key={place} aria-label={title}>
          <h4>{title}</h4>
          <dl>{bars.map((bar, row) => <ResultBar key={row} {...bar} />)}</dl>
          {note && <small>{note}</small>}
        </section>
      ))}
    </div>
  );
}

function ResultBar({ label, chance, figure, tone }: ReportBar) {
  return (
    <>
      <dt>{label}</dt>
      <dd class="track" aria-hidden="true">
        <Bar share={chance.value} tone={tone} />
      </dd>
      <dd>{figure}</dd>
    </>
  );
}

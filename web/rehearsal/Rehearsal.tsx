import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../link/language.ts";
import type { CharacterCard, Report } from "../protocol.ts";
import { Fields } from "../ui/Fields.tsx";
import { wordsOf } from "../ui/Toast.tsx";
import { RehearsalResults } from "./RehearsalResults.tsx";
import { type RehearsalOptions, runRehearsal } from "./run.ts";

const SEED = {
  name: "seed",
  label: t("Seed", { context: "of random numbers" }),
  hint: t("The same seed gives the same result."),
  most: 999_999_999,
};

/** The form, the wait and the results. Closing the dialog cancels the rehearsal. */
export function Rehearsal(
  { options, children }: { options: (seed: number | null) => RehearsalOptions; children: ComponentChildren },
) {
  const [seed, setSeed] = useState<number | null>(null);
  const [done, setDone] = useState<number | null>(null);
  const [report, setReport] = useState<Report | null>(null);
  const [refusal, setRefusal] = useState("");
  const running = useRef<AbortController | null>(null);
  const cancel = () => running.current?.abort();
  useEffect(() => cancel, []);

  async function run(event: Event) {
    event.preventDefault();
    if (done !== null) return;
    running.current = new AbortController();
    setDone(0);
    setRefusal("");
    await runRehearsal(options(seed), running.current.signal, setDone).then(
      setReport,
      (error) => setRefusal(wordsOf(error)),
    );
    setDone(null);
  }

  if (report) return <RehearsalResults report={report} back={() => setReport(null)} />;
  return (
    <form class="stack rehearsal" onSubmit={run}>
      <fieldset class="stack" disabled={done !== null}>
        {children}
        <Fields
          fields={[{ ...SEED, type: "number", optional: true, rare: true }]}
          values={{ seed }}
          onChange={(values) => setSeed(values.seed as number | null)}
        />
      </fieldset>
      <div class="submit">
        {refusal && <p class="refusal" role="alert">{refusal}</p>}
        {done === null ? <button type="submit" class="primary">{t("Rehearse")}</button> : (
          <>
            <progress class="grow" aria-label={t("Rehearsing")} value={done} />
            <button type="button" onClick={cancel}>{t("Cancel")}</button>
          </>
        )}
      </div>
    </form>
  );
}

export function toggled<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

export function Party(
  { among, party, set }: { among: CharacterCard[]; party: string[]; set: (ids: string[]) => void },
) {
  return (
    <fieldset>
      <legend>{t("The party, as they are now")}</legend>
      <div class="choices">
        {among.map(({ id, name }) => (
          <label class="choice" key={id}>
            <input type="checkbox" checked={party.includes(id)} onChange={() => set(toggled(party, id))} />
            <span>{name}</span>
          </label>
        ))}
      </div>
      {!among.length && <small>{t("There is nobody to choose yet. Add some investigators first.")}</small>}
    </fieldset>
  );
}

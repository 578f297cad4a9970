import { useState } from "preact/hooks";
import type { Action, StartChase } from "../protocol.ts";
import { Rehearsal } from "../rehearsal/Rehearsal.tsx";
import { Fields, type Values } from "../ui/Fields.tsx";

/** Asks all that starting one would. */
export function ChaseRehearsal({ form }: { form: Action }) {
  const [values, setValues] = useState<Values>({ ...form.command });
  return (
    <Rehearsal options={(seed) => ({ type: "chase", seed, start: values as unknown as StartChase })}>
      <Fields fields={form.fields ?? []} values={values} onChange={setValues} />
    </Rehearsal>
  );
}

/** One place to paste text or drop a file, see what was read, and bring it to the table. */

import { signal, useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Draft } from "../link/drafts.ts";
import { plural, t } from "../link/language.ts";
import { send } from "../link/socket.ts";
import { here } from "../link/views.ts";
import type { IncomingCharacter, PreviewedCharacter } from "../protocol.ts";
import { closeDialog } from "../ui/Dialog.tsx";
import { type Field, Fields, type Values } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";
import { uploadPicture } from "../ui/Picture.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { type Decision, Preview } from "./Preview.tsx";
import { usePreview } from "./usePreview.ts";

const ROLE: Field = {
  type: "pick",
  name: "role",
  label: t("Bring them in as"),
  choices: [{ value: "npc", label: t("NPCs") }, { value: "investigator", label: t("Investigators") }],
};
const SHOWN: Field = { type: "flag", name: "shown", label: t("The players know of them") };

export function Import() {
  const { keeper } = here();
  const pasted = new Draft("import", "");
  const file = useSignal<File | null>(null);
  const source = file.value ?? pasted.value;
  const options = new Draft<Values>("import.options", { role: keeper ? "npc" : "investigator", shown: false });
  const role = options.value.role === "npc" ? "npc" : "investigator";
  const { preview, refusal, stale } = usePreview(source, role);
  const characters = preview?.characters ?? [];
  // A change of role reads the same characters again, and keeps what was chosen and renamed.
  const picks = useMemo(
    () =>
      signal<Decision[]>(characters.map((each, place) => ({ name: each.sheet.name, taken: keeper || place === 0 }))),
    [JSON.stringify(characters.map((each) => each.sheet.name))],
  );
  const taken = characters.map((character, place) => ({ character, ...picks.value[place]! })).filter((each) =>
    each.taken
  );

  function change(place: number, pick: Decision) {
    picks.value = picks.value.map((each, at) =>
      at === place ? pick : { ...each, taken: each.taken && (keeper || !pick.taken) }
    );
  }

  async function submit(overrule: boolean) {
    if (stale) throw new Error(t("That is still being read. Look at the preview first."));
    if (!taken.length) {
      throw new Error(characters.length ? t("Choose somebody to import.") : t("Paste or choose something first."));
    }
    const arrivals = await Promise.all(taken.map((each) => toImport(each.character, each.name)));
    await send({ type: "import-characters", arrivals, role, shown: Boolean(options.value.shown), overrule });
    closeDialog();
  }

  function choose(chosen: string | File) {
    file.value = chosen instanceof File ? chosen : null;
    pasted.value = chosen instanceof File ? "" : chosen;
  }

  useDropped(choose);

  return (
    <div class="importing">
      <Form button={buttonFor(taken.map((each) => each.name), keeper)} submit={submit} drafts={[pasted, options]}>
        <SourceInput source={source} onChange={choose} />
        {keeper && (
          <div class="row options">
            <Fields
              fields={role === "npc" ? [ROLE, SHOWN] : [ROLE]}
              values={options.value}
              onChange={(changed) => options.value = changed}
            />
          </div>
        )}
        <p role="status" class={refusal ? "refusal" : "muted"}>
          {stale ? t("Reading…") : refusal ?? (preview && t("Read as {format}.", { format: preview.format }))}
        </p>
        {characters.map((character, place) => (
          <Preview
            key={place}
            character={character}
            pick={picks.value[place]!}
            control={characters.length === 1 ? null : keeper ? "checkbox" : "radio"}
            onChange={(pick) => change(place, pick)}
          />
        ))}
      </Form>
    </div>
  );
}

function buttonFor(names: string[], keeper: boolean): string {
  if (names.length > 1) return plural("Import {count} character", "Import {count} characters", names.length);
  const [name] = names;
  if (name === undefined) return t("Import");
  return keeper ? t("Import {name}", { name }) : t("Play {name}", { name });
}

/** Takes a file dropped anywhere on the page. One that missed the dialog would replace the page with itself. */
function useDropped(take: (file: File) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    function onDrop(event: DragEvent) {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      take(file);
    }
    addEventListener("dragover", (event) => event.preventDefault(), { signal: listening.signal });
    addEventListener("drop", onDrop, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

function SourceInput({ source, onChange }: { source: string | File; onChange: (source: string | File) => void }) {
  const chooser = useRef<HTMLInputElement>(null);
  if (typeof source !== "string") {
    return (
      <div class="row">
        <strong class="grow">{source.name}</strong>
        <button type="button" onClick={() => onChange("")}>{t("Use something else")}</button>
      </div>
    );
  }
  return (
    <>
      <label class="field">
        <span>{t("Paste text, or drop a file here")}</span>
        <textarea
          data-first
          spellcheck={false}
          placeholder={t("Ada Marsh, age 29 STR 50 CON 60 SIZ 55 DEX 65 … Skills: Listen 45%")}
          value={source}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button type="button" onClick={() => chooser.current!.click()}>{t("Choose a file")}</button>
        <small class="grow">
          {t("Stat blocks, .st lines, Excel cards, Dhole’s House, Foundry, Roll20, CCFOLIA, the PDF sheet, Lanthorn.")}
        </small>
        <input ref={chooser} type="file" hidden onChange={(event) => onChange(event.currentTarget.files?.[0] ?? "")} />
      </div>
    </>
  );
}

/** A portrait that cannot be used is no reason to turn its character away. */
async function toImport({ sheet, portrait, margins }: PreviewedCharacter, name: string): Promise<IncomingCharacter> {
  const arrival = { sheet: { ...sheet, name }, margins };
  if (!portrait) return arrival;
  try {
    const bytes = Uint8Array.from(atob(portrait), (letter) => letter.charCodeAt(0));
    return { ...arrival, portrait: (await uploadPicture(new Blob([bytes]))).picture };
  } catch (error) {
    toast(t("The portrait of {name} stayed behind. {reason}", { name, reason: wordsOf(error) }));
    return arrival;
  }
}

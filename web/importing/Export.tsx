import { useRef } from "preact/hooks";
import { saveFile } from "../link/http.ts";
import { t } from "../link/language.ts";
import { ask, call } from "../link/socket.ts";
import { here, one } from "../link/views.ts";
import { copyFrom } from "../ui/copy.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { useLoaded } from "../ui/useLoaded.ts";

export function ExportButton({ id }: { id: string }) {
  const name = one("characters", id)?.name ?? "";
  return (
    <div class="row">
      <button
        type="button"
        class="small"
        onClick={() => openDialog(t("Export {name}", { name }), <Export id={id} name={name} />)}
      >
        {t("Export")}
      </button>
    </div>
  );
}

async function withPortrait(json: string, picture: string | null | undefined): Promise<string> {
  if (!picture) return json;
  const bytes = new Uint8Array(await (await call(`pictures/${picture}`)).arrayBuffer());
  const portrait = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return JSON.stringify({ ...JSON.parse(json), portrait }, null, 2);
}

function Export({ id, name }: { id: string; name: string }) {
  const exported = useLoaded(() => ask({ type: "export-character", character: id }));
  const line = useRef<HTMLTextAreaElement>(null);
  if (!exported) return null;
  const save = () =>
    withPortrait(exported.json, one("characters", id)?.portrait).then(
      (json) => saveFile(`${name}.json`, new Blob([json], { type: "application/json" })),
      (error) => toast(wordsOf(error)),
    );
  return (
    <div class="stack exporting">
      <p>
        {t(
          "A file holds the whole sheet, with its ticks, wounds, bouts, spells and tomes, to import at another table.",
        )}
      </p>
      {!here().keeper && (
        <small>
          {t("What is hidden from you, such as a blind roll’s mark, is only in the Keeper’s copy of the file.")}
        </small>
      )}
      <button type="button" class="primary" onClick={save}>{t("Save the file")}</button>
      <label class="field">
        <span>{t("The numbers as a .st line, for a dice bot")}</span>
        <textarea ref={line} readOnly value={exported.st} />
      </label>
      <button type="button" onClick={() => copyFrom(line.current!)}>{t("Copy the line")}</button>
    </div>
  );
}

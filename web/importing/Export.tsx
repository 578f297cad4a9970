import { useRef } from "preact/hooks";
import { saveFile } from "../link/http.ts";
import { ask } from "../link/socket.ts";
import { one } from "../link/views.ts";
import { copyFrom } from "../ui/copy.ts";
import { openDialog } from "../ui/Dialog.tsx";
import { useLoaded } from "../ui/useLoaded.ts";

export function ExportButton({ id }: { id: string }) {
  const name = one("characters", id)?.name ?? "";
  return (
    <div class="row">
      <button type="button" class="small" onClick={() => openDialog(`Export ${name}`, <Export id={id} name={name} />)}>
        Export
      </button>
    </div>
  );
}

function Export({ id, name }: { id: string; name: string }) {
  const exported = useLoaded(() => ask({ type: "export-character", character: id }));
  const line = useRef<HTMLTextAreaElement>(null);
  if (!exported) return null;
  const save = () => saveFile(`${name}.json`, new Blob([exported.json], { type: "application/json" }));
  return (
    <div class="stack exporting">
      <p>A file holds the whole sheet, to import at another table.</p>
      <button type="button" class="primary" onClick={save}>Save the file</button>
      <label class="field">
        <span>The numbers as a .st line, for a dice bot</span>
        <textarea ref={line} readOnly value={exported.st} />
      </label>
      <button type="button" onClick={() => copyFrom(line.current!)}>Copy the line</button>
    </div>
  );
}

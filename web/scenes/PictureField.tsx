import type { Signal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { uploadPicture } from "../ui/Picture.tsx";

export async function uploaded(file: File | null): Promise<string | null> {
  return file && (await uploadPicture(file)).picture;
}

/** A picture that is chosen, dropped on the field, or pasted anywhere in the form. */
export function PictureField({ file }: { file: Signal<File | null> }) {
  const input = useRef<HTMLInputElement>(null);
  const preview = useMemo(() => file.value && URL.createObjectURL(file.value), [file.value]);
  useEffect(() => () => URL.revokeObjectURL(preview ?? ""), [preview]);
  useEffect(() => {
    input.current!.form!.addEventListener("paste", ({ clipboardData }) => {
      // A word processor copies a picture of its text along with the text.
      if (!clipboardData?.files.length || clipboardData.types.includes("text/rtf")) return;
      input.current!.files = clipboardData.files;
      file.value = clipboardData.files[0]!;
    });
  }, []);
  return (
    <label class="field picture-field">
      <span>Picture</span>
      <input
        ref={input}
        type="file"
        accept="image/png,image/jpeg,image/webp,image/gif"
        onChange={(event) => file.value = event.currentTarget.files?.[0] ?? null}
      />
      {preview ? <img src={preview} alt="" /> : <small>If you want one: choose it, or paste it here.</small>}
    </label>
  );
}

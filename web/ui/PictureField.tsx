import { useEffect, useRef } from "preact/hooks";
import type { Draft } from "../link/drafts.ts";
import { t } from "../link/language.ts";
import { uploadPicture, useAddress, usePicture } from "./Picture.tsx";
import { UploadProgress } from "./UploadProgress.tsx";

/** A file that is yet to be sent, the name of a picture that the table has, or none. */
export type ChosenPicture = File | string | null;

export async function uploaded(chosen: ChosenPicture): Promise<string | null> {
  return chosen instanceof File ? (await uploadPicture(chosen)).picture : chosen;
}

/** A picture that is chosen, dropped on the field, or pasted in the form, or in its own `data-pastes` part of that. */
export function PictureField({ picture, label = t("Picture") }: { picture: Draft<ChosenPicture>; label?: string }) {
  const input = useRef<HTMLInputElement>(null);
  const chosen = picture.value;
  const fresh = useAddress(chosen instanceof File ? chosen : undefined);
  const kept = usePicture(typeof chosen === "string" ? chosen : null);
  useEffect(() => {
    const part = input.current!.closest("[data-pastes]");
    (part ?? input.current!.form!).addEventListener("paste", (event) => {
      const { clipboardData, target } = event as ClipboardEvent;
      if ((target as Element).closest("[data-pastes]") !== part) return;
      // A word processor copies a picture of its text along with the text.
      if (!clipboardData?.files.length || clipboardData.types.includes("text/rtf")) return;
      input.current!.files = clipboardData.files;
      picture.value = clipboardData.files[0]!;
    });
  }, []);
  function remove() {
    input.current!.value = "";
    picture.value = null;
  }
  return (
    <div class="field picture-field">
      <label class="field">
        <span>{label}</span>
        <input
          ref={input}
          type="file"
          accept="image/png,image/jpeg,image/webp,image/gif"
          onChange={(event) => picture.value = event.currentTarget.files?.[0] ?? null}
        />
      </label>
      {chosen
        ? (
          <div class="row">
            <img src={fresh ?? kept} alt="" />
            <button type="button" class="small plain" onClick={remove}>{t("Leave it out")}</button>
          </div>
        )
        : <small>{t("If you want one: choose it, or paste it here.")}</small>}
      <UploadProgress />
    </div>
  );
}

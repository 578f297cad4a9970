import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../link/language.ts";
import { here } from "../link/views.ts";
import { NotesBox } from "./NotesBox.tsx";
import { keepersPage } from "./sources.ts";
import { Written } from "./Written.tsx";

const source = keepersPage("house-rules");

/** The Keeper's page of them, above the rules in brief. */
export function HouseRules() {
  const writing = useSignal(false);
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => section.current!.querySelector("textarea")?.focus(), [writing.value]);
  const text = source.view()?.text?.trim();
  return (
    <section class="house-rules" ref={section} data-place="house-rules:house-rules">
      <div class="row">
        <h2 class="grow">{t("House rules")}</h2>
        {here().keeper && (
          <button type="button" class="small" onClick={() => writing.value = !writing.value}>
            {writing.value ? t("Done") : text ? t("Edit") : t("Write them")}
          </button>
        )}
      </div>
      {writing.value
        ? (
          <NotesBox
            source={source}
            label={t("House rules")}
            placeholder={t("Rulings, safety tools, when you meet…")}
            hint={t("The players read this as you write. Begin a heading with #.")}
          />
        )
        : text
        ? <Written text={text} />
        : <p class="muted">{t("What you write here, every player finds under Rules.")}</p>}
    </section>
  );
}

/** The module that comes with Lanthorn, in the Keeper's language if it has been translated into that. */

import { nameOfLanguage, t } from "../link/language.ts";
import { call } from "../link/socket.ts";
import type { ShippedEdition, ShippedEditions } from "../protocol.ts";
import { Form } from "../ui/Form.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { useLoaded } from "../ui/useLoaded.ts";

const open = ({ language }: ShippedEdition) => call(`module/shipped?edition=${language}`, {});

/** `loaded` has the titles of the table's modules. */
export function ShippedModule({ loaded }: { loaded: (string | undefined)[] }) {
  const shipped = useLoaded<ShippedEditions>(async () => (await call("module/editions")).json());
  if (!shipped) return null;
  const offered = shipped.editions[0]!;
  const others = shipped.editions.slice(1).filter(({ title }) => !loaded.includes(title));
  const inOtherLanguages = others.length > 0 && (
    <div class="row">
      <small>{t("{title} in another language:", { title: offered.title })}</small>
      {others.map((each) => (
        <button
          type="button"
          class="small plain"
          key={each.language}
          lang={each.language}
          onClick={() => open(each).catch((error) => toast(wordsOf(error)))}
        >
          {nameOfLanguage(each.language)}
        </button>
      ))}
    </div>
  );
  if (loaded.includes(offered.title)) return inOtherLanguages || null;
  return (
    <section class="card module-shipped stack">
      <Form button={t("Open {name}", { name: offered.title })} submit={() => open(offered)}>
        <p class="label">{t("Ready to run tonight")}</p>
        <h2 lang={offered.language}>{offered.title}</h2>
        <p class="prose">
          {t("Massachusetts, 1926. Somebody is telephoning from a village that has been under water for two years.")}
        </p>
        <p class="muted">{t("One evening · two to six investigators · five minutes to prepare")}</p>
      </Form>
      {inOtherLanguages}
    </section>
  );
}

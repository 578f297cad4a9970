/** A picture in the text, which the Keeper can show without typing anything. */

import { t } from "../link/language.ts";
import type { Action, Figure } from "../protocol.ts";
import type { Field } from "../ui/Fields.tsx";
import { Picture } from "../ui/Picture.tsx";
import { offer } from "./Spans.tsx";

export const TITLE: Field = { type: "words", name: "title", label: t("A title for the players") };
const COVERED: Field = {
  type: "flag",
  name: "covered",
  label: t("Start it covered"),
  hint: t("You uncover it as they explore, in the Scene tab."),
};

/** The titles give nothing away, as a caption or a heading might. */
function waysToShow(picture: string): Action[] {
  return [
    {
      label: t("A handout"),
      fields: [TITLE],
      command: { type: "make-finding", title: t("A picture", { context: "its title" }), picture },
    },
    { label: t("A scene"), fields: [TITLE], command: { type: "make-scene", title: t("What you see"), picture } },
    {
      label: t("A map"),
      fields: [TITLE, COVERED],
      command: {
        type: "make-scene",
        title: t("A map", { context: "its title" }),
        picture,
        is_map: true,
        covered: false,
      },
    },
    { label: t("Show to all"), command: { type: "show-to-all", picture } },
  ];
}

export function Illustration({ figure: { picture, caption }, loose }: { figure: Figure; loose?: boolean }) {
  if (!picture) return <p class="dangling">{t("The picture {name} is not in the module.", { name: caption })}</p>;
  const show = () =>
    offer({
      title: t("Show this picture as", { context: "above a handout, a scene and a map" }),
      quick: waysToShow(picture),
      form: null,
    });
  return (
    <figure data-picture={picture}>
      <Picture name={picture} alt={caption} />
      {(caption || loose) && (
        <figcaption class="row">
          <small class="grow">{caption}</small>
          {loose && <button type="button" class="small" onClick={show}>{t("Show…")}</button>}
        </figcaption>
      )}
    </figure>
  );
}

/** A picture in the text, which the Keeper can show without typing anything. */

import type { Action, Figure } from "../protocol.ts";
import type { Field } from "../ui/Fields.tsx";
import { Picture } from "../ui/Picture.tsx";
import { offer } from "./Spans.tsx";

export const TITLE: Field = { type: "words", name: "title", label: "A title for the players" };
const COVERED: Field = {
  type: "flag",
  name: "covered",
  label: "Start it covered",
  hint: "You uncover it as they explore, in the Scene tab.",
};

/** The titles give nothing away, as a caption or a heading might. */
export function waysToShow(picture: string): Action[] {
  return [
    { label: "A handout", fields: [TITLE], command: { type: "make-finding", title: "A picture", picture } },
    { label: "A scene", fields: [TITLE], command: { type: "make-scene", title: "What you see", picture } },
    {
      label: "A map",
      fields: [TITLE, COVERED],
      command: { type: "make-scene", title: "A map", picture, is_map: true, covered: false },
    },
  ];
}

export function Illustration({ figure: { picture, caption }, loose }: { figure: Figure; loose?: boolean }) {
  if (!picture) return <p class="dangling">The picture {caption} is not in the module.</p>;
  const show = () => offer({ title: "Show this picture as", quick: waysToShow(picture), form: null });
  return (
    <figure data-picture={picture}>
      <Picture name={picture} alt={caption} />
      {(caption || loose) && (
        <figcaption class="row">
          <small class="grow">{caption}</small>
          {loose && <button type="button" class="small" onClick={show}>Show…</button>}
        </figcaption>
      )}
    </figure>
  );
}

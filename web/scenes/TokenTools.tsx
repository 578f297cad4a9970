import { all, here, mine } from "../link/views.ts";
import type { PlaceTokens, SceneView, TokenView } from "../protocol.ts";
import { perform } from "../ui/Action.tsx";
import { attempt } from "../ui/Toast.tsx";
import type { Camera } from "./camera.ts";

/** Putting tokens on a map, in the middle of what is in view, and what can be done with the selected one. */
export function TokenTools({ scene, camera, tokens, selected }: {
  scene: SceneView;
  camera: Camera;
  tokens: TokenView[];
  selected: string | null;
}) {
  const { keeper } = here();
  const token = tokens.find(({ id }) => id === selected);
  const party = keeper
    ? all("characters").filter((each) => each.role === "investigator")
    : mine.value
    ? [mine.value]
    : [];
  const absent = party.filter(({ id, lost }) => !lost && !tokens.some((each) => each.character === id)).map(({ id }) =>
    id
  );
  function placing(characters: string[]): PlaceTokens {
    const { x, y } = camera.view.peek();
    return { type: "place-tokens", scene: scene.id, characters, x: Math.round(x), y: Math.round(y) };
  }
  const add = () =>
    perform({
      label: "Add tokens",
      command: { ...placing([]), hidden: scene.shown },
      fields: [
        { type: "who", name: "characters", label: "Who", among: "anyone", many: true },
        { type: "words", name: "label", label: "Or a marker", example: "Trapdoor", optional: true },
        { type: "flag", name: "hidden", label: "Hidden", hint: "Move it into place, then reveal it." },
      ],
    });
  return (
    <>
      {token && keeper && (
        <button
          type="button"
          class="small"
          onClick={() => attempt({ type: "hide-token", token: token.id, hidden: !token.hidden })}
        >
          {token.hidden ? "Reveal" : "Hide"} token
        </button>
      )}
      {token && (
        <button
          type="button"
          class="small plain"
          onClick={() => attempt({ type: "remove-token", token: token.id })}
        >
          Remove token
        </button>
      )}
      {absent.length > 0 && (
        <button type="button" class="small primary" onClick={() => attempt(placing(absent))}>
          {keeper ? "Place the party" : "Place my token"}
        </button>
      )}
      {keeper && <button type="button" class="small" onClick={add}>Add tokens</button>}
    </>
  );
}

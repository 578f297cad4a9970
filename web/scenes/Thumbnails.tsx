import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../link/language.ts";
import { all } from "../link/views.ts";
import type { SceneView } from "../protocol.ts";
import { Picture } from "../ui/Picture.tsx";

/** Those with no title are numbered. */
export function titleOf({ id, title }: SceneView): string {
  const number = all("scenes").filter((each) => !each.title).findIndex((each) => each.id === id) + 1;
  return title || t("Picture {number}", { number });
}

/** The scenes with no title, which can be told apart only by looking. */
export function Thumbnails({ chosen, choose }: { chosen?: string; choose: (id: string) => void }) {
  const pictures = all("scenes").filter((each) => !each.title && each.picture);
  return pictures.length
    ? (
      <div class="thumbnails">
        {pictures.map((scene) => (
          <button
            type="button"
            key={scene.id}
            aria-label={titleOf(scene)}
            aria-current={scene.id === chosen}
            onClick={() => choose(scene.id)}
          >
            <WhileInSight picture={scene.picture!} />
          </button>
        ))}
      </div>
    )
    : null;
}

/** Each is a whole picture, and a hundred of those would fill the memory. */
function WhileInSight({ picture }: { picture: string }) {
  const frame = useRef<HTMLSpanElement>(null);
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => setInSight(changes.at(-1)!.isIntersecting));
    watcher.observe(frame.current!);
    return () => watcher.disconnect();
  }, []);
  return <span ref={frame}>{inSight && <Picture name={picture} alt="" />}</span>;
}

import { t } from "../link/language.ts";
import { ask, status } from "../link/socket.ts";
import { all, here } from "../link/views.ts";
import type { Recap } from "../protocol.ts";
import { useLoaded } from "../ui/useLoaded.ts";

export function revisionOf(session: number): number | undefined {
  return all("recaps").find((each) => each.session === session)?.revision;
}

/** It is read again when the Keeper edits it or takes a handout back. */
export function useRecap(session: number): Recap | undefined {
  const live = status.value === "live";
  const recap = useLoaded(
    () => live ? ask({ type: "read-recap", session }) : new Promise<never>(() => {}),
    [session, revisionOf(session), all("findings").length, live],
  );
  return recap?.session === session ? recap : undefined;
}

export function RecapText({ recap: { shared, own, parts = [] } }: { recap: Recap }) {
  const asides = here().keeper
    ? parts.filter((part) => part.key).map((
      part,
    ) => [t("For {name}", { name: part.player }), part.written ?? part.draft])
    : [[t("What not everyone knows"), own]];
  const told = asides.filter(([, text]) => text);
  return (
    <div class="recap-text">
      <Lines text={shared} />
      {told.map(([label, text]) => (
        <section key={label} class="secret" aria-label={label}>
          <h3 class="label">{label}</h3>
          <Lines text={text!} />
        </section>
      ))}
      {!shared && !told.length && <p class="empty">{t("No places, people, clues or losses were recorded.")}</p>}
    </div>
  );
}

function Lines({ text }: { text: string }) {
  return <>{text.split("\n").filter(Boolean).map((line, place) => <p key={place} dir="auto">{line}</p>)}</>;
}

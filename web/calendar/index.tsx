import { t } from "../link/language.ts";
import { all, here, one } from "../link/views.ts";
import type { Command } from "../protocol.ts";
import { lazy } from "../ui/lazy.tsx";
import { openRoom, type PageFeature } from "../ui/slots.ts";
import "./calendar.css";

const View = lazy(async () => (await import("./Calendar.tsx")).Calendar);

const label = t("Calendar");
const open = () => openRoom("calendar");
const when = () => here().keeper || Boolean(one("clock")?.moon) || all("calendar").length > 0;

export const calendar: PageFeature = {
  journalRooms: [{ id: "calendar", label, View, when }],
  tools: [{ label, hint: t("The date, the moon and what is to come."), group: "Time", run: open, when }],
  searchKinds: [{ kind: "calendar", label, open }],
  formParts: [TimeNow],
};

/** Whoever moves the clock sees where it stands, and what comes next. */
function TimeNow({ command }: { command: Command }) {
  if (!["pass-time", "pass-time-until", "schedule"].includes(command.type)) return null;
  const [next] = all("calendar").toSorted((one, other) => one.hours - other.hours);
  return (
    <>
      <p class="muted">{t("It is {when}.", { when: one("clock")?.now ?? "" })}</p>
      {next && command.type !== "schedule" && (
        <p class="muted">{t("Next, {soon}: {title}", { soon: next.soon, title: next.title })}</p>
      )}
    </>
  );
}

/** What concerns the whole table at once: a lost connection, a pause, an ending. */

import { t, withCommas } from "../link/language.ts";
import { status } from "../link/socket.ts";
import { archived, here, one } from "../link/views.ts";
import type { Command, EndingView } from "../protocol.ts";
import { Knocks } from "../seats/Knocks.tsx";
import { TunnelNotice } from "../seats/TunnelNotice.tsx";
import { perform } from "../ui/Action.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { Menu } from "../ui/Menu.tsx";
import { slot } from "../ui/slots.ts";
import { attempt } from "../ui/Toast.tsx";

export function Notices() {
  const ending = one("ending");
  return (
    <div class="notices" role="status">
      {status.value !== "live" && (
        <p class="notice">{t("Reconnecting… Whatever you do now is sent when the table is back.")}</p>
      )}
      {archived.value && (
        <p class="notice">
          <span>
            <strong>{t("This table is archived.")}</strong>{" "}
            {t("It can be read, but not changed, until the host brings it back.")}
          </span>
        </p>
      )}
      {one("pause") && (
        <p class="notice pause">
          <span>
            <strong>{t("The scene is paused.")}</strong>{" "}
            {t("Someone at the table needs a moment. Nobody has to say who, or why.")}
          </span>
          {here().keeper && <CommandButton label={t("Go on")} command={{ type: "resume" }} />}
        </p>
      )}
      <TunnelNotice />
      <Knocks />
      {ending && (ending.ended ? <Ended ending={ending} /> : <Ending ending={ending} />)}
    </div>
  );
}

function CommandButton({ label, command }: { label: string; command: Command }) {
  return <button type="button" onClick={() => attempt(command)}>{label}</button>;
}

function Ending({ ending }: { ending: EndingView }) {
  const { keeper, watching } = here();
  const proposed = ending.waiting_for.length > 0 || ending.agreed;
  return (
    <p class="notice">
      <span>
        {ending.due
          ? t("The story could end here. {reason}", { reason: ending.due })
          : t("End the story here? Waiting for {names}.", { names: withCommas(ending.waiting_for) })}
      </span>
      {ending.due && keeper && <CommandButton label={t("End the story")} command={{ type: "end-story" }} />}
      {!ending.due && !ending.agreed && !watching && <CommandButton label={t("Agree")} command={{ type: "vote" }} />}
      {proposed && !watching && <CommandButton label={t("Play on")} command={{ type: "vote", agrees: false }} />}
    </p>
  );
}

function Ended({ ending }: { ending: EndingView }) {
  const epilogues = ending.unwritten.flatMap((id) => {
    const action = one("moves", id)?.actions.find(({ command }) => command.type === "write-epilogue");
    const label = t("Write {name}’s epilogue", { name: one("characters", id)?.name ?? "" });
    return action ? [{ label, run: () => perform(action) }] : [];
  });
  const choose = () => openDialog(t("Epilogues still to come"), <Menu tools={epilogues} />);
  const write = epilogues.length > 1 ? { label: t("Write an epilogue…"), run: choose } : epilogues[0];
  const { keeper, watching } = here();
  return (
    <p class="notice">
      <strong>{t("The story has ended.")}</strong>
      {write && <button type="button" class={keeper ? "" : "primary"} onClick={write.run}>{write.label}</button>}
      {!watching && (keeper || !write) && slot("farewells").map((Part, place) => <Part key={place} />)}
      {keeper && <CommandButton label={t("Reopen")} command={{ type: "reopen" }} />}
    </p>
  );
}

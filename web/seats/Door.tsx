/** The page of somebody who has no seat: joining, asking for their seat back, or learning what became of it. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { internal, recall, remember, tableId } from "../link/address.ts";
import { Draft } from "../link/drafts.ts";
import { Refused, requestJson } from "../link/http.ts";
import { inLanguage, t } from "../link/language.ts";
import type { Joined, NamedSeat, SeatToken, Welcome } from "../protocol.ts";
import { Form } from "../ui/Form.tsx";
import { OuterPage } from "../ui/OuterPage.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { check, type Claim, RETRY_MS, sit } from "./arrival.ts";

const KNOCK = `knock.${tableId}`;

export function Door({ invite, why }: { invite: string | null; why?: Refused }) {
  const knock = useKnock();
  const welcome = useSignal<Welcome | Error | null>(null);
  useEffect(() => {
    if (!invite) return;
    requestJson<Welcome>(inLanguage(internal("welcome")), null, { invite })
      .then((found) => welcome.value = found, (error) => welcome.value = error);
  }, [why?.code]);
  if (knock.waiting) {
    return (
      <OuterPage title={t("Waiting for the Keeper")}>
        <section class="card stack">
          <p role="status">{knock.waiting}</p>
          <p class="muted">{t("You can leave this page open, or come back to it later.")}</p>
          <button type="button" onClick={knock.leave}>{t("That is not me")}</button>
        </section>
      </OuterPage>
    );
  }
  if (why?.code === "no-table") {
    return (
      <OuterPage title={t("This table is gone")}>
        <p class="card" role="status">
          {t(
            "The host has deleted it, or the link is wrong. If it is restored from a backup, this page finds it again by itself.",
          )}
        </p>
      </OuterPage>
    );
  }
  const found = welcome.value;
  const trouble = knock.refused ?? (found instanceof Error ? found : why);
  if (!invite || found instanceof Error) {
    return (
      <OuterPage title={t("No seat here")}>
        <p class="card" role="status">
          {trouble?.message ?? t("This device has no seat at this table. Ask your Keeper for a link.")}
        </p>
      </OuterPage>
    );
  }
  return (
    <OuterPage title={t("You are expected")}>
      {trouble && <p class="card" role="status">{trouble.message}</p>}
      {found && <Choices invite={invite} welcome={found} ask={(seat) => knock.ask(invite, seat)} />}
    </OuterPage>
  );
}

function Choices({ invite, welcome, ask }: { invite: string; welcome: Welcome; ask: (seat: NamedSeat) => void }) {
  return (
    <>
      <section class="card stack">
        <h2>
          <bdi>{welcome.name}</bdi>
        </h2>
        {welcome.open ? <Join invite={invite} /> : <p>{t("This table is taking nobody new.")}</p>}
      </section>
      {welcome.players.length > 0 && (
        <section class="card stack">
          <h2>{t("Played here before?")}</h2>
          <p class="muted">{t("Tap your name, and the Keeper lets you back into your seat.")}</p>
          <div class="row">
            {welcome.players.map((seat) => (
              <button type="button" key={seat.id} onClick={() => ask(seat)}>{seat.name}</button>
            ))}
          </div>
        </section>
      )}
    </>
  );
}

function Join({ invite }: { invite: string }) {
  const name = new Draft("join", "");
  async function join() {
    const path = inLanguage(`/api/tables/${tableId}/join`);
    sit((await requestJson<Joined>(path, null, { invite, name: name.value })).token);
  }
  return (
    <Form button={t("Join the table")} submit={join} drafts={[name]}>
      <label class="field">
        <span>{t("Your name")}</span>
        <input
          required
          autofocus
          maxLength={80}
          autocomplete="given-name"
          value={name.value}
          onInput={(event) => name.value = event.currentTarget.value}
        />
        <small>{t("Your own, not your investigator’s. You choose one next.")}</small>
      </label>
    </Form>
  );
}

/** A knock outlives the page. Its token opens the seat once the Keeper has admitted it. */
function useKnock() {
  const token = useSignal(recall(KNOCK));
  const answer = useSignal<Refused | undefined>(undefined);
  const asking = useSignal(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    async function look(mine: string) {
      const found = await check(mine);
      if (!wanted) return;
      if (found instanceof Refused) answer.value = found;
      else sit(mine);
      if (found instanceof Refused && found.code === "knocking") timer = setTimeout(() => look(mine), RETRY_MS);
      else remember(KNOCK, null);
    }
    if (token.value) look(token.value);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [token.value]);
  async function ask(invite: string, seat: NamedSeat) {
    if (asking.value) return;
    asking.value = true;
    await requestJson<SeatToken>(inLanguage(internal("knock")), recall(KNOCK), { invite, seat: seat.id })
      .then((given) => remember(KNOCK, token.value = given.token), (error) => toast(wordsOf(error)));
    asking.value = false;
  }
  function leave() {
    token.value = null;
    answer.value = undefined;
  }
  const knocking = answer.value?.code === "knocking";
  return { waiting: knocking && answer.value!.message, refused: knocking ? undefined : answer.value, ask, leave };
}

/** Before a link takes the place of the device's own seat, or seats somebody who was sent it by mistake. */
export function SeatChoice({ linked, held }: { linked: Claim; held?: Claim }) {
  const { name } = linked;
  const take = () => sit(linked.token);
  if (!held) {
    return (
      <OuterPage title={t("Are you {name}?", { name })}>
        <section class="card stack">
          <p>{t("This is {name}’s personal link. If it is not yours, ask the Keeper for the invite.", { name })}</p>
          <button type="button" class="primary" onClick={take}>{t("Continue as {name}", { name })}</button>
        </section>
      </OuterPage>
    );
  }
  return (
    <OuterPage title={t("This link is {name}’s", { name })}>
      <section class="card stack">
        <p>{t("This device has a seat at the table already, as {name}.", { name: held.name })}</p>
        <button type="button" class="primary" onClick={() => sit(held.token)}>
          {t("Stay as {name}", { name: held.name })}
        </button>
        <button type="button" onClick={() => sit(linked.token, { kept: false })}>
          {t("Be {name} in this tab only", { name })}
        </button>
        {held.id !== "keeper" && (
          <button type="button" onClick={take}>{t("Be {name} on this device from now on", { name })}</button>
        )}
      </section>
    </OuterPage>
  );
}

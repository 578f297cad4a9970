import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fromLink, recall, remember, tableId } from "../link/address.ts";
import { requestJson } from "../link/http.ts";
import { inLanguage, t } from "../link/language.ts";
import { connect, status, trouble } from "../link/socket.ts";
import { one } from "../link/views.ts";
import type { Joined } from "../protocol.ts";
import { Form } from "../ui/Form.tsx";
import { OuterPage } from "../ui/OuterPage.tsx";
import { SharedScreen } from "./SharedScreen.tsx";
import { TableLayout } from "./TableLayout.tsx";

const NAME = "Lanthorn"; // plain: a name

const seated = signal(true);

function sit(token: string, keep: boolean): void {
  if (keep) remember(`seat.${tableId}`, token);
  seated.value = true;
  connect(token);
}

export function TablePage() {
  useEffect(() => {
    // The shared screen keeps its token in its address, so that it can run beside the Keeper's own tab.
    const [screen, token] = [fromLink("screen"), fromLink("seat") ?? recall(`seat.${tableId}`)];
    if (screen ?? token) sit((screen ?? token)!, !screen);
    else seated.value = false;
  }, []);
  const table = one("table");
  useEffect(() => {
    document.title = table ? `${table.name} · ${NAME}` : NAME;
  }, [table?.name]);
  if (!seated.value || status.value === "shut-out") return <JoinPage />;
  if (table) return table.watching ? <SharedScreen /> : <TableLayout />;
  return (
    <OuterPage title={NAME}>
      <p class="empty" role="status">{trouble.value || t("Finding the table…")}</p>
    </OuterPage>
  );
}

function JoinPage() {
  const name = useSignal("");
  const invite = fromLink("invite");
  if (!invite) {
    return (
      <OuterPage title={t("No seat here")}>
        <p class="card">{t("This device has no seat at this table. Ask your Keeper for a link.")}</p>
      </OuterPage>
    );
  }
  async function join() {
    const path = inLanguage(`/api/tables/${tableId}/join`);
    const { token } = await requestJson<Joined>(path, null, { invite, name: name.value });
    sit(token, true);
  }
  return (
    <OuterPage title={t("You are expected")}>
      <section class="card">
        <Form button={t("Join the table")} submit={join}>
          <label class="field">
            <span>{t("Your name")}</span>
            <input
              required
              autofocus
              maxLength={80}
              autocomplete="given-name"
              value={name}
              onInput={(event) => name.value = event.currentTarget.value}
            />
            <small>{t("Your own, not your investigator’s. You choose one next.")}</small>
          </label>
        </Form>
      </section>
    </OuterPage>
  );
}

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fromLink, recall } from "../link/address.ts";
import { Refused } from "../link/http.ts";
import { t } from "../link/language.ts";
import { checkRelease } from "../link/release.ts";
import { Form } from "../ui/Form.tsx";
import { OuterPage } from "../ui/OuterPage.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { enter, lobby } from "./keys.ts";
import { NewTable } from "./NewTable.tsx";
import { Restore, Tables } from "./Tables.tsx";
import "./host.css";

export function HostPage() {
  useEffect(() => {
    const key = fromLink("host") ?? recall("host");
    if (!key) lobby.value = "locked";
    else {
      enter(key).catch((error) => {
        toast(wordsOf(error));
        lobby.value = "locked";
      });
    }
  }, []);
  useEffect(() => {
    addEventListener("focus", checkRelease);
    return () => removeEventListener("focus", checkRelease);
  }, []);
  const now = lobby.value;
  return (
    <OuterPage title={t("Lanthorn")}>
      {now === "locked" && <Locked />}
      {now && now !== "locked" && (
        <>
          {now.tables.length > 0 && <Tables tables={now.tables} />}
          <section class="card">
            <h2>{now.tables.length ? t("A new table") : t("Make your first table")}</h2>
            <NewTable presets={now.presets} />
          </section>
          <Restore />
        </>
      )}
    </OuterPage>
  );
}

function Locked() {
  const text = useSignal("");
  function submit() {
    const key = text.value.trim().replace(/^.*#host=/, "");
    return /^[ -~]+$/.test(key) ? enter(key) : Promise.reject(new Refused(t("That is not a host key."), "bad-input"));
  }
  return (
    <section class="card stack">
      <p>{t("To play, open the link that your Keeper sent you.")}</p>
      <p>{t("To host, open the link that Lanthorn printed when it started, or paste it here.")}</p>
      <Form button={t("Enter", { context: "go in" })} submit={submit}>
        <label class="field">
          <span>{t("Host link or key")}</span>
          <input type="password" required value={text} onInput={(event) => text.value = event.currentTarget.value} />
        </label>
      </Form>
    </section>
  );
}

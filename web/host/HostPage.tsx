import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fromLink, recall, remember } from "../link/address.ts";
import { Refused, requestJson } from "../link/http.ts";
import type { Joined, Lobby } from "../protocol.ts";
import { Cover } from "../ui/Cover.tsx";
import { Form } from "../ui/Form.tsx";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { NewTable } from "./NewTable.tsx";
import { hostKey, sitDown } from "./keys.ts";
import "./host.css";

const lobby = signal<Lobby | "locked" | null>(null);

async function enter(key: string | null): Promise<void> {
  lobby.value = await requestJson<Lobby>("/internal/lobby", key);
  remember("host", hostKey.value = key);
}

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
  const now = lobby.value;
  return (
    <Cover title="Lanthorn">
      {now === "locked" && <Locked />}
      {now && now !== "locked" && (
        <>
          {now.tables.length > 0 && <Tables lobby={now} />}
          <section class="card">
            <h2>{now.tables.length ? "A new table" : "Make your first table"}</h2>
            <NewTable presets={now.presets} />
          </section>
        </>
      )}
    </Cover>
  );
}

function Tables({ lobby }: { lobby: Lobby }) {
  const open = (id: string) =>
    requestJson<Joined>(`/internal/tables/${id}/keeper`, hostKey.value, {}).then(
      sitDown,
      (error) => toast(wordsOf(error)),
    );
  return (
    <section class="card">
      <h2>Your tables</h2>
      <ul class="rows">
        {lobby.tables.map((table) => (
          <li key={table.id}>
            <span class="grow">
              <strong>{table.name}</strong>
              <small>{table.rules} · {table.players.join(", ") || "no players yet"}</small>
            </span>
            <button type="button" aria-label={`Open ${table.name}`} onClick={() => open(table.id)}>Open</button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Locked() {
  const text = useSignal("");
  function submit() {
    const key = text.value.trim().replace(/^.*#host=/, "");
    return /^[ -~]+$/.test(key) ? enter(key) : Promise.reject(new Refused("That is not a host key.", "bad-input"));
  }
  return (
    <section class="card stack">
      <p>To play, open the link that your Keeper sent you.</p>
      <p>To host, open the link that Lanthorn printed when it started, or paste it here.</p>
      <Form button="Enter" submit={submit}>
        <label class="field">
          <span>Host link or key</span>
          <input type="password" required value={text} onInput={(event) => text.value = event.currentTarget.value} />
        </label>
      </Form>
    </section>
  );
}

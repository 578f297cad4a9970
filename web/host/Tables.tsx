/** The host's tables, and looking after them. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { postInParts, request, requestJson, saveFile } from "../link/http.ts";
import { inLanguage, t, withCommas } from "../link/language.ts";
import type { Deleted, Joined, ListedTable, Restored } from "../protocol.ts";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { Menu } from "../ui/Menu.tsx";
import type { Tool } from "../ui/slots.ts";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { enter, hostKey, sitDown } from "./keys.ts";

const STILL_WRITING = 202;

export function Tables({ tables }: { tables: ListedTable[] }) {
  const archived = tables.filter((table) => table.archived);
  return (
    <section class="card">
      <h2>{t("Your tables")}</h2>
      <Rows tables={tables.filter((table) => !table.archived)} />
      {archived.length > 0 && (
        <details>
          <summary>{t("Archived ({number})", { number: archived.length })}</summary>
          <Rows tables={archived} />
        </details>
      )}
    </section>
  );
}

function Rows({ tables }: { tables: ListedTable[] }) {
  const nobody = t("no players yet");
  return (
    <ul class="rows hosted-tables">
      {tables.map((table) => (
        <li key={table.id}>
          <span class="grow">
            <strong dir="auto">{table.name}</strong>
            <small>
              {table.newer
                ? t("Upgrade Lanthorn to open it.")
                : table.damaged
                ? t("It cannot be opened. Delete it, and restore a backup.")
                : `${table.rules} · ${withCommas(table.players) || nobody}`}
            </small>
          </span>
          {!table.damaged && !table.newer && (
            <button
              type="button"
              aria-label={t("Open {name}", { name: table.name })}
              onClick={() => open(table).catch(report)}
            >
              {t("Open")}
            </button>
          )}
          <button
            type="button"
            class="plain icon"
            aria-label={t("Look after {name}", { name: table.name })}
            onClick={() => openDialog(table.name, <Menu tools={toolsFor(table)} />)}
          >
            ⋯
          </button>
        </li>
      ))}
    </ul>
  );
}

function toolsFor(table: ListedTable): Tool[] {
  const tool = (label: string, hint: string, run: () => Promise<unknown>) => ({
    label,
    hint,
    run: () => run().catch(report),
  });
  const archive = () => change(table, "archive", { archived: !table.archived });
  const inUse = [
    table.archived
      ? tool(t("Bring back"), t("Play can go on."), archive)
      : tool(t("Archive"), t("Everyone can still read it, but nothing can be changed."), archive),
    tool(t("Open here only"), t("Signs the Keeper out of every other device."), () => open(table, "keeper?alone")),
  ];
  return [
    tool(t("Back up"), t("One file, with its pictures and everybody’s secrets."), () => backUp(table)),
    ...(table.damaged || table.newer ? [] : inUse),
    {
      label: t("Delete…"),
      hint: t("For good."),
      run: () => openDialog(t("Delete {name}?", { name: table.name }), <Delete table={table} />),
    },
  ];
}

function Delete({ table }: { table: ListedTable }) {
  async function erase() {
    const { erased = true } = await requestJson<Deleted>(routeOf(table, "delete"), hostKey.value, {});
    await enter(hostKey.value);
    closeDialog();
    if (!erased) toast(t("It is deleted, but the disk is too full to erase all of it. Make room, and the rest goes."));
  }
  return (
    <Form button={t("Delete for good")} submit={erase}>
      <p>
        {t(
          "Its story, characters and pictures are erased, and everybody is sent away. Only a backup can bring it back.",
        )}
      </p>
      <p>
        <button type="button" onClick={() => backUp(table).catch(report)}>{t("Back up first")}</button>
      </p>
    </Form>
  );
}

export function Restore() {
  const chooser = useRef<HTMLInputElement>(null);
  const busy = useSignal(false);
  async function restore() {
    const file = chooser.current!.files?.[0];
    if (!file) return;
    busy.value = true;
    try {
      const restored = await postInParts<Restored>(inLanguage("/internal/restore"), hostKey.value!, file);
      await enter(hostKey.value);
      openDialog(t("“{name}” is among your tables", { name: restored.name }), <Returning restored={restored} />);
    } catch (error) {
      report(error);
    }
    busy.value = false;
    chooser.current!.value = "";
  }
  return (
    <p class="restore">
      <button type="button" disabled={busy.value} onClick={() => chooser.current!.click()}>
        {busy.value ? t("Restoring…") : t("Restore a table from a backup")}
      </button>
      <input ref={chooser} type="file" hidden onChange={restore} />
    </p>
  );
}

function Returning({ restored: { table, seats } }: { restored: Restored }) {
  return (
    <Form button={t("Open the table")} submit={() => open({ id: table })}>
      <p>{t("These seats are back, each open to the devices that it had when the backup was made:")}</p>
      <ul>{seats.map((name) => <li key={name}>{name}</li>)}</ul>
      <p>
        {t(
          "If one has been removed or has lost a device since, shut it out again under Invite. The invite is new, and no earlier one works.",
        )}
      </p>
    </Form>
  );
}

function routeOf(table: { id: string }, route: string): string {
  return inLanguage(`/internal/tables/${table.id}/${route}`);
}

function open(table: { id: string }, route = "keeper"): Promise<void> {
  return requestJson<Joined>(routeOf(table, route), hostKey.value, {}).then(sitDown);
}

async function change(table: ListedTable, route: string, body: unknown): Promise<void> {
  await request(routeOf(table, route), hostKey.value, body);
  await enter(hostKey.value);
}

async function backUp(table: ListedTable): Promise<void> {
  let response;
  do response = await request(routeOf(table, "backup"), hostKey.value); while (response.status === STILL_WRITING);
  const today = new Date().toLocaleDateString("sv"); // Swedish dates are written 1926-03-14, and so sort.
  saveFile(`${table.name} ${today}.lanthorn`, await response.blob());
}

function report(error: unknown): void {
  toast(wordsOf(error));
}

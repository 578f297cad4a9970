import { useEffect } from "preact/hooks";
import { t } from "../link/language.ts";
import { status, trouble } from "../link/socket.ts";
import { one } from "../link/views.ts";
import { arrival, arrive } from "../seats/arrival.ts";
import { Door, SeatChoice } from "../seats/Door.tsx";
import { Outbox } from "../ui/Outbox.tsx";
import { OuterPage } from "../ui/OuterPage.tsx";
import { slot } from "../ui/slots.ts";
import { SharedScreen } from "./SharedScreen.tsx";
import { TableLayout } from "./TableLayout.tsx";

const NAME = "Lanthorn"; // plain: a name

export function TablePage() {
  useEffect(() => void arrive(), []);
  const [table, now] = [one("table"), arrival.value];
  useEffect(() => {
    document.title = table ? `${table.name} · ${NAME}` : NAME;
  }, [table?.name]);
  if (now.at === "door") return <Door invite={now.invite} why={now.why} />;
  if (now.at === "choice") return <SeatChoice linked={now.linked} held={now.held} />;
  if (table && status.value !== "shut-out") {
    return (
      <>
        {table.watching ? <SharedScreen /> : <TableLayout />}
        {slot("overlays").map((Part, place) => <Part key={place} />)}
      </>
    );
  }
  return (
    <OuterPage title={NAME}>
      <p class="empty" role="status">{trouble.value || t("Finding the table…")}</p>
      <Outbox />
    </OuterPage>
  );
}

import { render } from "preact";
import "./style/index.css";
import { features } from "./features.tsx";
import { tableId } from "./link/address.ts";
import { TablePage } from "./table/TablePage.tsx";
import { Dialogs } from "./ui/Dialog.tsx";
import { lazy } from "./ui/lazy.tsx";
import { followSeat } from "./ui/seatLanguage.ts";
import { install } from "./ui/slots.ts";

const HostPage = lazy(async () => (await import("./host/HostPage.tsx")).HostPage);

install(features);
followSeat();
render(
  <>
    {tableId ? <TablePage /> : <HostPage />}
    <Dialogs />
  </>,
  document.body,
);

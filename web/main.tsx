import { render } from "preact";
import "./style/index.css";
import { features } from "./features.tsx";
import { HostPage } from "./host/HostPage.tsx";
import { tableId } from "./link/address.ts";
import { TablePage } from "./table/TablePage.tsx";
import { Dialogs } from "./ui/Dialog.tsx";
import { followSeat } from "./ui/seatLanguage.ts";
import { install } from "./ui/slots.ts";

install(features);
followSeat();
render(
  <>
    {tableId ? <TablePage /> : <HostPage />}
    <Dialogs />
  </>,
  document.body,
);

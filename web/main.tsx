import { render } from "preact";
import "./style/index.css";
import { features } from "./features.tsx";
import { tableId } from "./link/address.ts";
import { TablePage } from "./table/TablePage.tsx";
import { Boundary } from "./ui/Boundary.tsx";
import { Dialogs } from "./ui/Dialog.tsx";
import { makeRoomForKeyboard } from "./ui/keyboard.ts";
import { lazy } from "./ui/lazy.tsx";
import { guardText } from "./ui/peoplesText.ts";
import { followSeat } from "./ui/seatLanguage.ts";
import { install } from "./ui/slots.ts";

const HostPage = lazy(async () => (await import("./host/HostPage.tsx")).HostPage);

// static/browser.js has told a browser that is too old.
if (!document.getElementById("too-old")) {
  guardText();
  install(features);
  followSeat();
  makeRoomForKeyboard();
  render(
    <>
      <Boundary>{tableId ? <TablePage /> : <HostPage />}</Boundary>
      <Dialogs />
    </>,
    document.body,
  );
}

import { useLayoutEffect } from "preact/hooks";
import { here, mine, one, undoable } from "../link/views.ts";
import { ActionButton } from "../ui/Action.tsx";
import { wide } from "../ui/preferences.ts";
import { attempt } from "../ui/Toast.tsx";
import { openPalette, openTime } from "./Palette.tsx";
import "./bar.css";

export function Bar() {
  const { name, keeper } = here();
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      openPalette();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  const often = wide.value || keeper ? one("actions")?.actions.filter((action) => action.often) : [];
  return (
    <header class="bar">
      <img src="/page/icon.svg" alt="" />
      <div class="title">
        <h1>{name}</h1>
        {!keeper && !wide.value && mine.value ? <Vitals id={mine.value.id} /> : <When />}
      </div>
      <div class="often">
        {often?.map((action) => <ActionButton key={action.label} action={action} />)}
        {keeper && wide.value && <button type="button" onClick={openTime}>Time</button>}
      </div>
      {keeper && <UndoButton />}
      <button
        type="button"
        class="plain"
        title="Stop the scene. Nobody learns who asked."
        onClick={() => attempt({ type: "ask-pause" })}
      >
        Pause
      </button>
      <button type="button" title="Everything that you can do (Ctrl+K)" onClick={openPalette}>Menu</button>
    </header>
  );
}

function When() {
  const clock = one("clock");
  return <small>{here().rules} · session {clock?.session} · day {clock?.day}</small>;
}

function Vitals({ id }: { id: string }) {
  const vitals = one("sheets", id)?.vitals.filter((each) => each.value !== null) ?? [];
  return (
    <small class="vitals">
      {vitals.map(({ name, value }) => (
        <span key={name}>
          {name} <b>{value}</b>
        </span>
      ))}
    </small>
  );
}

function UndoButton() {
  const action = undoable.value;
  return (
    <span class="undo" title={action?.label}>
      <button
        type="button"
        class="plain"
        disabled={!action}
        aria-describedby="undone"
        onClick={() => attempt({ type: "undo", action: action!.id })}
      >
        Undo
      </button>
      <small id="undone">{action?.label ?? "Nothing yet"}</small>
    </span>
  );
}

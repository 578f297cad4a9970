import { useLayoutEffect } from "preact/hooks";
import { t, term } from "../link/language.ts";
import { archived, here, mine, one, undoable } from "../link/views.ts";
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
  const often = (wide.value || keeper) && !archived.value
    ? one("actions")?.actions.filter((action) => action.often)
    : [];
  return (
    <header class="bar">
      <img src="/page/icon.svg" alt="" />
      <div class="title">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {!keeper && !wide.value && mine.value ? <Vitals id={mine.value.id} /> : <StoryTime />}
      </div>
      <div class="often">
        {often?.map((action) => <ActionButton key={action.label} action={action} />)}
        {keeper && wide.value && !archived.value && <button type="button" onClick={openTime}>{term("Time")}</button>}
      </div>
      {keeper && <UndoButton />}
      <button
        type="button"
        class="plain"
        disabled={archived.value}
        title={t("Stop the scene. Nobody learns who asked.")}
        onClick={() => attempt({ type: "ask-pause" })}
      >
        {t("Pause")}
      </button>
      <button type="button" title={t("Search, and everything that you can do (Ctrl+K)")} onClick={() => openPalette()}>
        {t("Menu")}
      </button>
    </header>
  );
}

function StoryTime() {
  const { session = 1, day = 1, brief, now, moon_name } = one("clock") ?? {};
  if (brief) {
    return <small title={`${now} · ${moon_name}`}>{t("{date} · session {session}", { date: brief, session })}</small>;
  }
  return <small>{t("{rules} · session {session} · day {day}", { rules: here().rules, session, day })}</small>;
}

function Vitals({ id }: { id: string }) {
  const sheet = one("sheets", id);
  const vitals = sheet?.vitals.filter((each) => each.value !== null) ?? [];
  const wounds = sheet?.panels.find((each) => each.id === "wounds")?.summary;
  return (
    <small class="vitals">
      {wounds && <b>{wounds}</b>}
      {vitals.map(({ name, value }) => (
        <span key={name}>
          {term(name)} <b>{value}</b>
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
        disabled={!action || archived.value}
        aria-describedby="undone"
        onClick={() => attempt({ type: "undo", action: action!.id })}
      >
        {t("Undo")}
      </button>
      <small id="undone">{action?.label ?? t("Nothing yet")}</small>
    </span>
  );
}

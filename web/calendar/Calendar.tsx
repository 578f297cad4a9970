/** The date, and what is set to happen. */

import { t } from "../link/language.ts";
import { all, here, one } from "../link/views.ts";
import type { CalendarItemView } from "../protocol.ts";
import { ActionButton } from "../ui/Action.tsx";

const COMMANDS = ["pass-time", "pass-time-until", "schedule", "set-date"];

const MOONS = {
  new: "🌑",
  "waxing-crescent": "🌒",
  "first-quarter": "🌓",
  "waxing-gibbous": "🌔",
  full: "🌕",
  "waning-gibbous": "🌖",
  "last-quarter": "🌗",
  "waning-crescent": "🌘",
};

export function Calendar() {
  const items = all("calendar").toSorted((one, other) => one.hours - other.hours);
  const actions = one("actions")?.actions ?? [];
  return (
    <div class="calendar">
      <h2>
        <Now />
      </h2>
      <div class="row">
        {COMMANDS.flatMap((type) => actions.filter((action) => action.command.type === type)).map((action) => (
          <ActionButton key={action.label} action={action} kind="small" />
        ))}
      </div>
      {items.map((item) => <Item key={item.id} item={item} />)}
      {!items.length && (
        <p class="empty">
          {here().keeper
            ? t("Nothing is set to happen. What you set here stays your secret, and you are reminded when it is due.")
            : t("You know of nothing that is to come.")}
        </p>
      )}
    </div>
  );
}

function Item({ item }: { item: CalendarItemView }) {
  return (
    <article class={item.secret ? "secret" : "card"} aria-label={item.title} data-place={`calendar:${item.id}`}>
      <small>{item.when} · {item.soon}</small>
      <h3 dir="auto">{item.title}</h3>
      {item.text && <p class="prose" dir="auto">{item.text}</p>}
      {item.actions.length > 0 && (
        <div class="row">
          {item.actions.map((action) => (
            <ActionButton
              key={action.command.type}
              action={action}
              title={t("{action}: {name}", { action: action.label, name: item.title })}
              kind={action.often ? "small" : "small plain"} // plain: classes
            />
          ))}
        </div>
      )}
    </article>
  );
}

/** The time in the story, and the moon if it has a date. */
function Now() {
  const clock = one("clock");
  return (
    <span class="calendar-now">
      <span>{clock?.now}</span>
      {clock?.moon && (
        <small>
          <span aria-hidden>{MOONS[clock.moon]}</span> {clock.moon_name}
        </small>
      )}
    </span>
  );
}

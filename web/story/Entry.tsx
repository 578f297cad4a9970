import { useMemo } from "preact/hooks";
import { currentGroup } from "../link/groups.ts";
import { plural, t } from "../link/language.ts";
import { fresh } from "../link/log.ts";
import { here } from "../link/views.ts";
import type { LogItem, RollCard } from "../protocol.ts";
import { perform } from "../ui/Action.tsx";
import { openDialog } from "../ui/Dialog.tsx";
import { RolledDie } from "../ui/Die.tsx";
import { lazy } from "../ui/lazy.tsx";
import { slot } from "../ui/slots.ts";
import { VersionNote } from "../versions/index.tsx";

const UndoEarlier = lazy(async () => (await import("./UndoEarlier.tsx")).UndoEarlier);

const MOST_DICE_DRAWN = 24;
/** The other lines are our sentences, whose direction must not be taken from a name that opens one. */
const PEOPLES_WORDS: LogItem["line"]["style"][] = [
  "narration",
  "speech",
  "action",
  "talk",
  "whisper",
  "heading",
  "paper",
];
const PRIVACY = { secret: t("Keeper only"), private: t("Private") };

export function Entry({ item }: { item: LogItem }) {
  const { keeper, seat } = here();
  const group = item.group && currentGroup()?.name;
  const place = group ? group === item.group ? "here" : "elsewhere" : undefined;
  return useMemo(() => draw(item, keeper, seat, place), [item, place]);
}

function draw(item: LogItem, keeper: boolean, seat: string, place?: "here" | "elsewhere") {
  const withdrawable = Boolean(item.author) && (keeper || item.author === seat);
  const { line, privacy } = item;
  // A player's own group is named above the story, and need not be on every line.
  const told = item.group ? (keeper || place !== "here") && item.group : privacy && PRIVACY[privacy];
  const reach = item.retold ? t("Players see less") : told;
  const tags = [reach, item.typed && t("Real dice"), item.undone && t("Undone")].filter(Boolean);
  const kinds = [
    "entry",
    line.style ?? "note",
    item.group ? "apart" : privacy && "secret",
    keeper && place === "elsewhere" && place,
    item.undone && "undone",
    fresh.has(item) && "fresh",
  ];
  const withdraw = () =>
    perform({
      label: t("Withdraw the message"),
      command: { type: "withdraw", entry: item.id },
      hint: t("It is erased for everyone, and from the saved game."),
      confirm: true,
    });
  return (
    <div class={kinds.filter(Boolean).join(" ")} data-place={`story:${item.id}`}>
      {tags.length > 0 && <span class="tags">{tags.join(" · ")}</span>}
      {withdrawable && (
        <button
          type="button"
          class="plain icon withdraw"
          aria-label={t("Withdraw")}
          title={t("Withdraw")}
          onClick={withdraw}
        >
          ✕
        </button>
      )}
      {keeper && !item.fixed && !item.undone && (
        <button
          type="button"
          class="plain icon withdraw undo-earlier"
          aria-live="off"
          aria-label={t("Undo this action…")}
          title={t("Undo this action…")}
          onClick={() => openDialog(t("Undo this action"), <UndoEarlier entry={item.id} />)}
        />
      )}
      <p dir={PEOPLES_WORDS.includes(line.style) ? "auto" : undefined}>
        {line.speaker && <b dir="auto">{line.speaker}</b>} {line.text}
      </p>
      {line.cards?.map((card, place) => <RollDetails key={place} card={card} />)}
      {line.about && slot("lineParts").map((Part, place) => <Part key={place} item={item} />)}
      {keeper && !item.undone && <VersionNote id={line.about ?? item.id} />}
    </div>
  );
}

function RollDetails({ card }: { card: RollCard }) {
  const tone = card.level === "critical" || card.level === "fumble"
    ? card.level
    : card.passed
    ? "passed"
    : card.passed === false
    ? "failed"
    : "";
  return (
    <div class={`roll-card ${tone}`}>
      <strong class="result">{card.result}</strong>
      <span class="reading">
        <b>{card.verdict || card.title}</b>
        <small>{[card.verdict && card.title, ...card.notes ?? []].filter(Boolean).join(" · ")}</small>
      </span>
      <span class="dice">
        {card.dice.slice(0, MOST_DICE_DRAWN).map((die, place) => <RolledDie key={place} {...die} />)}
        {card.dice.length > MOST_DICE_DRAWN && (
          <small>
            {plural("and {count} more", "and {count} more", card.dice.length - MOST_DICE_DRAWN, { context: "dice" })}
          </small>
        )}
      </span>
    </div>
  );
}

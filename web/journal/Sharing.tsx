/** Writing a handout on the spot, and passing one on. */

import { useSignal } from "@preact/signals";
import { Draft } from "../link/drafts.ts";
import { everyoneHere } from "../link/groups.ts";
import { t, withCommas } from "../link/language.ts";
import { send } from "../link/socket.ts";
import { all, here, one } from "../link/views.ts";
import type { HandoutView, MakeHandout, SeatView } from "../protocol.ts";
import { perform } from "../ui/Action.tsx";
import { closeDialog, openDialog } from "../ui/Dialog.tsx";
import { type Field, Fields, nobodyChosen, type Values } from "../ui/Fields.tsx";
import { Form } from "../ui/Form.tsx";
import { type ChosenPicture, PictureField, uploaded } from "../ui/PictureField.tsx";
import { VersionDrafts } from "../versions/drafts.ts";
import { EditVersion, OptionalVersion, VersionNote } from "../versions/index.tsx";

const FIELDS: Field[] = [
  { type: "words", name: "title", label: t("Title"), hint: t("The players see this, and never the name of a file.") },
  {
    type: "pick",
    name: "kind",
    label: t("It is a", { context: "labels the choice of handout or clue" }),
    choices: [{ value: "handout", label: t("Handout") }, { value: "clue", label: t("Clue") }],
  },
  { type: "words", name: "text", label: t("What it says"), long: true, optional: true },
];

export function openNewHandout(): void {
  openDialog(t("New handout or clue"), <HandoutForm />, { form: ["handout"] });
}

export function editHandout(id: string): void {
  const old = one("findings", id);
  if (old) openDialog(t("Edit “{title}”", { title: old.title }), <HandoutForm old={old} />, { form: ["handout", id] });
}

/** Whether the form can hold all of it. One with tables or italics is edited in its module. */
function isPlain({ blocks }: HandoutView): boolean {
  return blocks.every((block, place) =>
    block.type === "paragraph" ? block.spans.every((span) => !span.styles?.length) : block.type === "figure" && !place
  );
}

function textOf(blocks: HandoutView["blocks"]): string {
  const texts = blocks.flatMap((block) =>
    block.type === "paragraph" ? block.spans.map(({ text }) => text).join("") : []
  );
  return texts.join("\n\n");
}

function HandoutForm({ old }: { old?: HandoutView }) {
  const blocks = old?.blocks ?? [];
  const name = `handout.${old?.id ?? ""}`;
  const values = new Draft<Values>(name, { title: old?.title, kind: old?.kind ?? "handout", text: textOf(blocks) });
  const picture = new Draft<ChosenPicture>(`${name}.picture`, blocks[0]?.type === "figure" ? blocks[0].picture : null);
  const to = new Draft<string[] | null>(`${name}.to`, []);
  const version = new VersionDrafts(name, String(values.value.text ?? ""));
  async function submit() {
    const written = { ...values.value as Pick<MakeHandout, "title">, picture: await uploaded(picture.value) };
    await send(
      old
        ? { ...written, type: "edit-finding", finding: old.id }
        : { ...written, type: "make-finding", to: to.value, version: await version.ifWanted() },
    );
    closeDialog();
  }
  return (
    <Form
      button={old ? t("Save") : to.value ? t("Give it") : t("Keep it for later")}
      submit={submit}
      drafts={[values, picture, to, ...old ? [] : version.all]}
    >
      <Fields fields={FIELDS} values={values.value} onChange={(changed) => values.value = changed} />
      <PictureField picture={picture} />
      {!old && <Recipients to={to} orNobody />}
      {!old && <OptionalVersion drafts={version} />}
    </Form>
  );
}

/** Who has a handout, and what its holder can do with it. */
export function Sharing({ handout }: { handout: HandoutView }) {
  const { keeper } = here();
  const { title } = handout;
  const names = withCommas(handout.knowers.flatMap((id) => one("seats", id)?.name ?? []));
  const known = keeper ? names ? t("Known to {names}", { names }) : t("Not given yet") : t("Shown to you in private");
  const pass = () =>
    openDialog(
      keeper ? t("Give “{title}”", { title }) : t("Show “{title}”", { title }),
      <PassOnForm handout={handout} />,
    );
  const edit = () => editHandout(handout.id);
  const takeBack = () =>
    perform({
      label: t("Take it back"),
      command: { type: "take-back-finding", finding: handout.id },
      hint: t("“{title}” leaves every journal. Undo brings it back.", { title }),
      confirm: true,
    });
  return (
    <>
      <VersionNote id={handout.id} />
      <div class="row">
        <small class={handout.everyone ? "" : "secret"}>{handout.everyone ? t("Everyone has this") : known}</small>
        <span class="grow" />
        {!handout.everyone && (
          <button type="button" class="small" onClick={pass}>{keeper ? t("Give to…") : t("Show to the others")}</button>
        )}
        {keeper && isPlain(handout) && <button type="button" class="small plain" onClick={edit}>{t("Edit")}</button>}
        {keeper && <button type="button" class="small plain" onClick={takeBack}>{t("Take back")}</button>}
        {keeper && <EditVersion id={handout.id} title={title} text={textOf(handout.blocks)} />}
      </div>
    </>
  );
}

function PassOnForm({ handout }: { handout: HandoutView }) {
  const to = useSignal<string[] | null>([]);
  async function submit() {
    if (!to.value) throw nobodyChosen(t("To whom"));
    await send({ type: "show-finding", finding: handout.id, to: to.value }).then(closeDialog);
  }
  return (
    <Form button={here().keeper ? t("Give it") : t("Show it")} submit={submit} quick>
      <Recipients to={to} />
    </Form>
  );
}

/** Seats: none stands for everyone, and null for nobody. Unticking never gives it to more. */
function Recipients({ to, orNobody }: { to: { value: string[] | null }; orNobody?: boolean }) {
  const chosen = to.value ?? [];
  const choice = (label: string, checked: boolean, next: string[] | null, type: "checkbox" | "radio" = "checkbox") => (
    <label class="choice" key={label}>
      <input type={type} checked={checked} onChange={() => to.value = next} />
      <span>{label}</span>
    </label>
  );
  const player = (seat: SeatView) => {
    const character = all("characters").findLast((each) => each.player === seat.id && !each.lost);
    const others = chosen.filter((id) => id !== seat.id);
    const checked = others.length < chosen.length;
    return choice(
      character ? `${seat.name} (${character.name})` : seat.name,
      checked,
      checked ? others.length ? others : null : [...others, seat.id],
    );
  };
  return (
    <fieldset>
      <legend>{t("To whom")}</legend>
      <div class="choices">
        {choice(everyoneHere(), to.value?.length === 0, to.value?.length === 0 ? null : [])}
        {all("seats").filter((seat) => !seat.keeper && seat.id !== here().seat).map(player)}
        {orNobody && choice(t("Nobody yet"), to.value === null, null, "radio")}
      </div>
    </fieldset>
  );
}

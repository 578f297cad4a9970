import "./browser.ts";
import assert from "node:assert/strict";
import { test } from "node:test";
import { replaceViews } from "../../web/link/views.ts";
import { completions } from "../../web/story/completion.ts";

const scores = (values: object) => Object.entries(values).map(([name, value]) => ({ name, value }));

function sit({ keeper }: { keeper: boolean }) {
  const skills = scores({ "Library Use": 20, Listen: 60, "Spot Hidden": 45, "Fighting (Brawl)": 25, Überfließen: 5 });
  const examples = [".ra Dodge", ".rab Dodge", "/r 2d6", "/relief d6", "CC<=60"];
  replaceViews({
    table: { table: { seat: keeper ? "keeper" : "ann", keeper, traits: ["Library Use", "Listen"] } },
    hints: { table: { hints: examples.map((example) => ({ example, meaning: "" })) } },
    seats: { keeper: { id: "keeper", name: "Keeper" }, ann: { id: "ann", name: "Ann" } },
    characters: {
      ada: { id: "ada", name: "Ada Marsh", current: !keeper },
      abel: { id: "abel", name: "Abel Stroud", lost: true },
      zoe: { id: "zoe", name: "Zoé Adair", role: "npc" },
    },
    sheets: { ada: { skills, characteristics: scores({ DEX: 65 }), vitals: [] } },
  });
}

const CASES: Array<[what: string, typed: string, offered: string[], keeper?: boolean]> = [
  ["commands with the same mark come first", "/r", ["/r ", "/relief ", ".ra ", ".rab "]],
  ["a lone dot may begin an ellipsis", ".", []],
  ["speech is left alone", "Listen to li", []],
  ["the best skill comes first", ".ra li", [".ra Listen ", ".ra Library Use "]],
  ["a skill of two words is one name", ".ra hard spot h", [".ra hard Spot Hidden "]],
  ["a speciality is found by itself", ".ra bra", [".ra Fighting (Brawl) "]],
  ["an umlaut may be left out", ".ra uberfliess", [".ra Überfließen "]],
  ["or spelled with an E", ".ra Ueb", [".ra Überfließen "]],
  ["a Keeper with no sheet gets the table's skills", "/ask li", ["/ask Library Use ", "/ask Listen "], true],
  ["a name is found by any word, but not a lost one", ".ra DEX @a", [".ra DEX @Ada Marsh ", ".ra DEX @Zoé Adair "]],
  ["accents and a full-width mark do not matter", ".ra DEX ＠zoe", [".ra DEX ＠Zoé Adair "]],
  ["nobody whispers to themselves", "/w ", ["/w Keeper "]],
  ["the Keeper speaks as an NPC", "/as z", ['/as "Zoé Adair" '], true],
  ["a player does not", "/as z", []],
  ["a second line is not completed", ".ra li\n.ra li", []],
];

for (const [what, typed, offered, keeper = false] of CASES) {
  test(what, () => {
    sit({ keeper });
    assert.deepEqual(completions(typed).map(({ text }) => text), offered);
  });
}

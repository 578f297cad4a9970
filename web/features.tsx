import { calendar } from "./calendar/index.tsx";
import { caseFile } from "./casefile/index.tsx";
import { chase } from "./chase/index.tsx";
import { creation } from "./creation/index.tsx";
import { fight } from "./fight/index.tsx";
import { groups } from "./groups/index.tsx";
import { importing } from "./importing/index.tsx";
import { journal } from "./journal/index.tsx";
import { library } from "./library/index.tsx";
import { magic } from "./magic/index.tsx";
import { module } from "./module/index.tsx";
import { notebook } from "./notebook/index.tsx";
import { odds } from "./odds/index.tsx";
import { recap } from "./recap/index.tsx";
import { rehearsal } from "./rehearsal/index.tsx";
import { scenes } from "./scenes/index.tsx";
import { sheet } from "./sheet/index.tsx";
import { sound } from "./sound/index.tsx";
import { stress } from "./stress/index.tsx";
import { table } from "./table/index.tsx";
import type { PageFeature } from "./ui/slots.ts";
import { versions } from "./versions/index.tsx";

/** Everything that plugs into the page, in the order in which tabs and tools are listed. */
export const features: PageFeature[] = [
  groups,
  module,
  recap,
  sheet,
  fight,
  chase,
  scenes,
  sound,
  journal,
  caseFile,
  notebook,
  versions,
  creation,
  importing,
  library,
  odds,
  rehearsal,
  magic,
  calendar,
  stress,
  table,
];

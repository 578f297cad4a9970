import { Refused } from "../link/http.ts";
import { t } from "../link/language.ts";
import { call } from "../link/socket.ts";
import type { RehearsalAnswer, RehearsalRequest, Report } from "../protocol.ts";

export type RehearsalOptions = RehearsalRequest["wish"];
type News = RehearsalAnswer["lines"][number];

/** Has the server play a rehearsal. Gives nothing if it is stopped first. */
export async function runRehearsal(
  options: RehearsalOptions,
  stop: AbortSignal,
  advance: (done: number) => void,
): Promise<Report | null> {
  const reader = (await call("rehearsal", { wish: options })).body!.pipeThrough(new TextDecoderStream()).getReader();
  if (stop.aborted) reader.cancel();
  stop.onabort = () => reader.cancel();
  let rest = "";
  for (let text; (text = await reader.read().then((read) => read.value, () => undefined));) {
    const lines = (rest + text).split("\n");
    rest = lines.pop()!;
    for (const news of lines.map((line): News => JSON.parse(line))) {
      if (news.type === "report") return news;
      if (news.type === "broken-off") throw new Refused(news.reason, "refused");
      advance(news.done);
    }
  }
  if (stop.aborted) return null;
  throw new Refused(t("The connection broke before the rehearsal was over. Try again."), "offline");
}

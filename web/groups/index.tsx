import { t } from "../link/language.ts";
import { here, one } from "../link/views.ts";
import { lazy } from "../ui/lazy.tsx";
import type { PageFeature } from "../ui/slots.ts";
import { namesIn } from "../link/groups.ts";
import "./groups.css";

const Turning = lazy(async () => (await import("./Turning.tsx")).Turning);

export const groups: PageFeature = { banners: [GroupsBanner], stage: [SplitNotice] };

function GroupsBanner() {
  const view = one("groups");
  if (!view) return null;
  if (here().keeper) return <Turning view={view} />;
  const [own] = view.groups;
  return (
    <p class="own-group" role="status">
      <b dir="auto">{own!.name}</b> {namesIn(own!) !== own!.name && <small>{namesIn(own!)}</small>}
    </p>
  );
}

function SplitNotice() {
  if (!one("groups")) return null;
  return <p class="empty split-notice">{t("The party is split. Each group’s story is on its own screens.")}</p>;
}

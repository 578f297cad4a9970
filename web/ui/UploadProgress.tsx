import { sent } from "../link/http.ts";
import { t } from "../link/language.ts";

export function UploadProgress() {
  if (sent.value === null) return null;
  const arrived = sent.value >= 1;
  return (
    <label class="upload">
      {arrived ? t("Reading it…") : t("Sending, {percent}%", { percent: Math.floor(sent.value * 100) })}
      {arrived ? <progress key="reading" /> : <progress value={sent.value} />}
    </label>
  );
}

import { sent } from "../link/http.ts";

export function UploadProgress({ of }: { of: string }) {
  if (sent.value === null) return null;
  const arrived = sent.value >= 1;
  return (
    <label class="upload">
      {arrived ? `Reading the ${of}…` : `Sending the ${of}, ${Math.floor(sent.value * 100)}%`}
      {arrived ? <progress key="reading" /> : <progress value={sent.value} />}
    </label>
  );
}

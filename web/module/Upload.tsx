import { useRef } from "preact/hooks";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { picked, sent, upload } from "./sending.ts";

export function UploadButton({ label, folder, accept, options, onDone }: {
  label: string;
  folder?: boolean;
  accept?: string;
  options?: Parameters<typeof upload>[1];
  onDone?: (revision: string, paths: string[]) => void;
}) {
  const input = useRef<HTMLInputElement>(null);
  function send() {
    const files = picked(input.current!);
    upload(files, options).then(
      ({ revision }) => onDone?.(revision, files.map(([path]) => path)),
      (error) => toast(wordsOf(error)),
    );
  }
  function choose() {
    input.current!.webkitdirectory = Boolean(folder);
    input.current!.click();
  }
  return (
    <>
      <button type="button" disabled={sent.value !== null} onClick={choose}>{label}</button>
      <input ref={input} type="file" hidden multiple accept={accept} onChange={send} />
    </>
  );
}

export function UploadProgress() {
  if (sent.value === null) return null;
  const arrived = sent.value >= 1;
  return (
    <label class="module-upload">
      {arrived ? "Reading the module…" : `Sending the module, ${Math.floor(sent.value * 100)}%`}
      {arrived ? <progress key="reading" /> : <progress value={sent.value} />}
    </label>
  );
}

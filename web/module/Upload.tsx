import { useRef } from "preact/hooks";
import { sent } from "../link/http.ts";
import { toast, wordsOf } from "../ui/Toast.tsx";
import { picked, sendModule } from "./sending.ts";

export function UploadButton({ label, folder, accept, options, onDone }: {
  label: string;
  folder?: boolean;
  accept?: string;
  options?: Parameters<typeof sendModule>[1];
  onDone?: (revision: string, paths: string[]) => void;
}) {
  const input = useRef<HTMLInputElement>(null);
  function send() {
    const files = picked(input.current!);
    sendModule(files, options).then(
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

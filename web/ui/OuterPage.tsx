import type { ComponentChildren } from "preact";
import { LanguageButton } from "./LanguageChoice.tsx";

/** The frame of the pages outside play: the host's, and joining. */
export function OuterPage({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="cover">
      <header>
        <img src="/page/icon.svg" alt="" />
        <h1>{title}</h1>
      </header>
      {children}
      <LanguageButton />
    </main>
  );
}

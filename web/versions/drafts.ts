/** A second version while it is being written. */

import { Draft } from "../link/drafts.ts";
import type { VersionDraft } from "../protocol.ts";
import { type ChosenPicture, uploaded } from "../ui/PictureField.tsx";

export interface VersionWords {
  title: string;
  text: string;
  /** Investigators; null for those who are insane. */
  believers: string[] | null;
}

export type KnownVersion = VersionWords & { picture: string | null };

export class VersionDrafts {
  readonly wanted: Draft<boolean>;
  readonly words: Draft<VersionWords>;
  readonly picture: Draft<ChosenPicture>;

  /** A new version starts from the words of the `original`. */
  constructor(name: string, private readonly original: string, private readonly old?: KnownVersion) {
    const { title = "", text = original, believers = null } = old ?? {};
    this.wanted = new Draft(`${name}.version`, false);
    this.words = new Draft(`${name}.version.words`, { title, text, believers });
    this.picture = new Draft<ChosenPicture>(`${name}.version.picture`, old?.picture ?? null);
  }

  get all(): Draft<unknown>[] {
    return [this.wanted, this.words, this.picture];
  }

  /** Words that have not been touched are not sent, so that they keep their layout. */
  async written(): Promise<VersionDraft> {
    const { title, text, believers } = this.words.value;
    const picture = await uploaded(this.picture.value);
    return { title, text: text === this.old?.text ? null : text === this.original ? "" : text, picture, believers };
  }

  async ifWanted(): Promise<VersionDraft | null> {
    return this.wanted.value ? await this.written() : null;
  }
}

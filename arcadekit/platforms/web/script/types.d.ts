/** A file of the release. Its name holds its hash, so it never changes. */
interface Download {
  url: string;
  size: number;
  integrity: string;
}

/** What index.html says about its version of the game. */
interface Release {
  id: string;
  version: string;
  /** What the saves' database is named by. See database-names.js. */
  savesBy: "id" | "picker" | "folder";
  /** Where shared links lead, if not to the page's own address. */
  address: string | null;
  vorbisDecoder: Download;
  packs: Download[];
}

/** The contents of the packs, by path in Python's file system. */
type Files = Map<string, Uint8Array<ArrayBuffer>>;

/** page.json, which tools/web/build.py writes. */
interface Plan {
  images: Record<string, number[]>;
  languages: Record<string, Download>;
  sounds: Record<string, Download & { seconds: number }>;
}

/** A key, a value or nothing to delete, and a rank. See cabinet/storage.py. */
type Stored = [string, Uint8Array | null | undefined, number];

/** Python's bytes. They can be read only until the call that was given them returns. */
interface PyBytes {
  toJs(): Uint8Array<ArrayBuffer>;
}

/** The Page of page.py. */
interface Page {
  frame(seconds: number): void;
  resize(width: number, height: number, ratio: number, ...insets: number[]): void;
  key(name: string, down: boolean): void;
  typed(text: string): void;
  label(name: string, printed: string): void;
  point(action: string, x: number, y: number, id: number, finger: boolean): void;
  plug(pad: number, present: boolean, identity: string): void;
  button(pad: number, name: string, down: boolean): void;
  lean(pad: number, right: boolean, x: number, y: number): void;
  interrupt(): void;
  back(): void;
  open_link(fragment: string): void;
  open_file(name: string, bytes: Uint8Array): void;
  left_fullscreen(): void;
  answer(read: number, records: Stored[]): void;
  socket_message(socket: number, bytes: Uint8Array): void;
  socket_closed(socket: number): void;
  language_arrived(language: string, files: [string, string][]): void;
  /** Write the notice out in the call, where the catalogues' tools find it. It may have a {name}. */
  tell(notice: string, name?: string): void;
}

/** These two are index.html's. Write the English out in the call, where the build finds it. */
declare function translate(english: string): string;
declare function useLanguage(code: string): void;

interface Navigator {
  audioSession?: { type: string };
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

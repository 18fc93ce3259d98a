// The script that Emscripten writes, as far as the page uses it.
export default function create(settings: object): Promise<EmscriptenModule>;

declare global {
  interface PageFunctions {
    setFullScreen(wanted: boolean): void;
    share(fragment: string): void;
    leaveLink(): void;
    download(name: string, text: string): void;
  }

  interface EmscriptenFiles {
    ErrnoError: new (errno: number) => Error;
    mkdirTree(path: string): void;
    analyzePath(path: string): { exists: boolean };
    readFile(path: string, options: { encoding: "utf8" }): string;
    writeFile(path: string, data: string | Uint8Array): void;
    rename(from: string, to: string): void;
    unlink(path: string): void;
  }

  interface EmscriptenModule {
    FS: EmscriptenFiles;
    HEAPU8: Uint8Array;
    HEAPU32: Uint32Array;
    _malloc(size: number): number;
    _free(address: number): void;
    SDL2?: { audioContext?: AudioContext };
    ccall(name: string, returns: string, types: string[], values: unknown[]): unknown;
  }

  // What imports.js sees once it is linked.
  const Module: { page: PageFunctions };
  const LibraryManager: { library: object };
  function mergeInto(library: object, functions: object): void;
  function UTF8ToString(address: number): string;
}

// A scene's wasm module, as cpp/wasm/bindings.cpp exposes it.
import type { Details, Region, Rgba, Size, Zone } from './protocol.ts';

interface Bindings {
  setNumber(index: number, value: number): void;
  setColor(index: number, ...color: Rgba): void;
  setText(index: number, value: string): void;
  setImage(index: number, ...size: Size): void;
  setWorld(seed: string, width: number, height: number, masked: boolean): void;
  apply(): boolean;
  setBackground(...colorAndOnLight: [...Rgba, boolean]): void;
  setSurface(width: number, height: number, detail: number): void;
  setMask(width: number, height: number, ...region: Region): void;
  addZone(...zone: Zone): void;
  applyZones(): void;
  start(threads: number): void;
  seek(seconds: number): void;
  seekTypicalMoment(): void;
  catchUp(budgetMs: number): boolean;
  frame(seconds: number): void;
  draw(still: boolean): void;
  drawInBox(...box: Size): void;
  dropGraphics(): void;
  point(slot: number, action: number, x: number, y: number): void;
  scroll(pixels: number): void;
  reportStats(): void;
  reportDetails(): void;
}

/** What the module's JavaScript libraries and Emscripten read from it. */
interface Imports {
  gl: WebGL2RenderingContext;
  bitmaps: Record<number, ImageBitmap | undefined>;
  helpers: number;
  mainScriptUrlOrBlob: string;
  report?: (name: string, value: number | string) => void;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}

export type Module = Bindings & Imports;
export type CreateModule = (imports: Imports) => Promise<Module>;

export function instantiate(
  createModule: CreateModule,
  compiled: WebAssembly.Module,
  gl: WebGL2RenderingContext,
  threads: number,
): Promise<Module> {
  return new Promise((resolve, reject) => {
    createModule({
      gl,
      bitmaps: {},
      helpers: threads - 1,
      mainScriptUrlOrBlob: location.href,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, imports)
          .then((instance) => done(instance, compiled))
          .catch(reject);
      },
    }).then(resolve, reject);
  });
}

/** The facts that C++ reports during a call. A dot in a name nests them. */
export function collect(module: Module, call: () => void): Details {
  const facts: Details = {};
  module.report = (name, value) => {
    const [outer = name, inner] = name.split('.');
    facts[outer] = inner ? { ...(facts[outer] as Details), [inner]: value } : value;
  };
  call();
  return facts;
}

// A scene's wasm module, as cpp/wasm/bindings.cpp exposes it.
import type { MainModule as Bindings } from '../generated/bindings.d.ts';
import type { Details } from './protocol.ts';

/** What the module's JavaScript libraries and Emscripten read from it. */
interface Imports {
  gl: WebGL2RenderingContext;
  bitmaps: Record<string, ImageBitmap | undefined>;
  helpers: number;
  mainScriptUrlOrBlob: string;
  report?: (name: string, value: number | string) => void;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}

/** Only a scene that has such options has these. */
interface TextAndImages {
  setText(name: string, value: string): void;
  setImage(name: string, width: number, height: number): void;
}

export type Module = Bindings & TextAndImages & Imports;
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

// The build points this name at the JavaScript that Emscripten wrote for one scene.
declare module 'scene-module' {
  const createModule: import('./module.ts').CreateModule;
  export default createModule;
}

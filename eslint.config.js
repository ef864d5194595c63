import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const readonly = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

export default [
  { ignores: ['build', 'dist', 'lib', 'site', 'web/generated'] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { rules: { eqeqeq: 'error' } },
  { files: ['web/**', 'examples/**'], languageOptions: { globals: globals.browser } },
  {
    // Tests and tools run in Node, and hand functions to a page where a background is mounted.
    files: ['tests/**', 'tools/**'],
    languageOptions: {
      globals: {
        ...globals.node,
        ...globals.browser,
        ...readonly('Backlit', 'background', 'tick'),
      },
    },
  },
  {
    files: ['cpp/**'],
    languageOptions: {
      globals: {
        GLctx: 'writable',
        ...readonly(
          ...'wasmMemory updateMemoryViews addToLibrary GL Module UTF8ToString TextEncoder HEAPU8 HEAPU16 HEAP32 HEAPU32'.split(
            ' ',
          ),
          ...'HEAPF32 _malloc _free getWasmTableEntry uniformSetter'.split(' '),
        ),
      },
    },
  },
];

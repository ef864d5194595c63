// The declarations, as an editor sees them through TypeScript's language service.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { common, scenes } from '../../tools/catalog.ts';

const SETTINGS = {
  strict: true,
  exactOptionalPropertyTypes: true,
  module: ts.ModuleKind.NodeNext,
  jsx: ts.JsxEmit.ReactJSX,
  skipDefaultLibCheck: true,
  types: [],
};

export function testTypes({ folder }) {
  // Every option, given to every scene: a line each.
  const everyName = new Set(
    [common, ...scenes.map((each) => each.options)].flat().map((each) => each.name),
  );
  const cases = scenes.flatMap((scene) => {
    return [...everyName].map((name) => ({
      line: `mount('p', { scene: '${scene.name}', ${name}: null });`,
      option: [...scene.options, ...common].find((each) => each.name === name),
    }));
  });
  const text = `${cases.map(({ line }) => line).join('\n')}\nimport { mount } from 'backlit';`;
  const written = join(folder, 'apps/typed.tsx');
  const generated = join(folder, 'apps/every-option.ts');

  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCurrentDirectory: () => folder,
    getCompilationSettings: () => SETTINGS,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => [written, generated],
    getScriptVersion: () => '1',
    getScriptSnapshot: (path) =>
      ts.ScriptSnapshot.fromString(path === generated ? text : ts.sys.readFile(path)),
  });

  test('an app compiles strictly, and so do the declarations themselves', () => {
    const paths = service
      .getProgram()
      .getSourceFiles()
      .map((file) => file.fileName);
    const ours = paths.filter((path) => path.includes('node_modules/backlit/'));
    const errors = [written, ...ours].flatMap((path) => service.getSemanticDiagnostics(path));
    assert.ok(ours.length > 0);
    assert.deepEqual(
      errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, '\n')),
      [],
    );
  });

  test("an option is a compile error exactly where it is not the scene's", () => {
    const wrong = service.getSemanticDiagnostics(generated).map(({ file, start }) => {
      return cases[file.getLineAndCharacterOfPosition(start).line];
    });
    assert.deepEqual(
      wrong,
      cases.filter(({ option }) => !option),
    );
  });

  test('each option has its own description on hover', () => {
    for (const { line, option } of cases.filter((each) => each.option)) {
      const position = text.indexOf(line) + line.lastIndexOf(': null') - 1;
      const hover = service.getQuickInfoAtPosition(generated, position);
      assert.ok(ts.displayPartsToString(hover.documentation).startsWith(option.about), line);
    }
  });
}

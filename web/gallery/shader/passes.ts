// A source as the pages that the editor shows: one for plain GLSL, and one for each pass of an export.
import { passesOf } from '../../engine/shader-export.ts';

export interface Page {
  /** As the library names it in an error. Empty for plain GLSL. */
  name: string;
  code: string;
}

/** Each buffer has two spellings, as in cpp/glsl/project.cpp. */
const BUFFER_IDS = ['257', '258', '259', '260', '4dXGR8', 'XsXGR8', '4sXGR8', 'XdfGR8'];

function nameOf(type: string, output: string): string {
  const letter = 'ABCDABCD'[BUFFER_IDS.indexOf(output)];
  const name = type.replace(/^./, (first) => first.toUpperCase());
  return type === 'buffer' && letter ? `${name} ${letter}` : name;
}

/** What only looks like an export is shown as it is, to be mended. */
export function pagesOf(source: string): Page[] {
  const plain = [{ name: '', code: source }];
  try {
    const passes = passesOf(source);
    const pages = passes.map(({ type, output, code }) => ({ name: nameOf(type, output), code }));
    return pages.length ? pages : plain;
  } catch {
    return plain;
  }
}

export function isExport(source: string): boolean {
  return pagesOf(source)[0]!.name !== '';
}

export function withPage(source: string, page: number, code: string): string {
  if (!isExport(source)) return code;
  let isFirst = true;
  return JSON.stringify(JSON.parse(source.trim()), (key, value: object[]) => {
    if (key !== 'renderpass' || !isFirst) return value;
    isFirst = false;
    return value.filter(Boolean).map((pass, at) => (at === page ? { ...pass, code } : pass));
  });
}

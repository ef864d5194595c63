// What mail, chat and redirects do to a link on its way, and how to tell or undo it.
import { colorNames, contentOptions, FINISH, sceneNamed, withoutFinish } from './catalog.ts';

/** The gallery ends each link with this field, so that one without it is known to be cut short. */
export const LAST_FIELD = 'interactive';

/** A fragment as the query string that it was meant to be. */
export function mend(fragment: string): string {
  let query = fragment.replace(/^(#|%23)+/, '').replaceAll('&amp;', '&');
  if (!query.includes('=')) {
    // Either all of it was encoded once more, its own escapes too, or only its separators were.
    query = /%25[\da-f]{2}/i.test(query)
      ? query.replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
      : query.replace(/(^|&|%26)([\w-]+)%3D/gi, (_, before, name) => `${before && '&'}${name}=`);
  }
  // The end of the sentence that the link stood in.
  return query.replace(new RegExp(`(?<last>${LAST_FIELD}=(true|false))[.,;:!?)\\]]+$`), '$<last>');
}

/** Whether it starts as only the gallery starts a link, and stops before the end. */
export function isCutShort(query: string, scene: string): boolean {
  const fields = new URLSearchParams(query);
  const keys = [...fields.keys()].filter((key) => key !== 'preset');
  const own = withoutFinish(sceneNamed(scene).options);
  // A palette leaves out the options that it decides, and content is written only if there is some.
  const optional = [...colorNames(scene), ...contentOptions(scene).map(({ name }) => name)];
  const surely = [...own, ...FINISH].find(({ name }) => !optional.includes(name))!.name;
  const start = [['v'], ['scene'], ['seed'], ['background'], [...optional, surely]];
  const isInOrder = keys.slice(0, start.length).every((key, at) => {
    return start[at]!.some((name) => (at < keys.length - 1 ? name === key : name.startsWith(key)));
  });
  const end = fields.get(LAST_FIELD);
  const isEndCut = keys.at(-1) === LAST_FIELD && /^(t|tr|tru|f|fa|fal|fals)?$/.test(end!);
  return keys.length > 2 && isInOrder && (end === null || isEndCut);
}

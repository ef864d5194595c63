// Where a line of text may break: at spaces, and between the words of scripts that have none.

/** Spaces that break, and the punctuation that stands for one. */
const ENDS_LINE = /[ \t\u2002-\u2006\u2009\u200b\u3000、。，！？：；」』）་។]$/;
const OPENS = /[「『（]/;
/** Closing punctuation, even after a space as French has it, and small kana. */
const NEVER_STARTS_LINE = /^[\s!?:;»؟、。，！？」』）っゃゅょッャュョー]/;
export const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;

/** The pieces between which a line may break. Joined, they are the text. */
export function unbreakableRuns(text: string): string[] {
  const segmenter = new Intl.Segmenter([], { granularity: 'word' });
  const runs = [''];
  let afterWord: boolean | undefined;
  for (const { segment, isWordLike } of segmenter.segment(text)) {
    const last = runs.pop()!;
    const isWord = isWordLike || EMOJI.test(segment);
    const breaks = ENDS_LINE.test(last) || (afterWord && (isWord || OPENS.test(segment)));
    runs.push(...(breaks && !NEVER_STARTS_LINE.test(segment) ? [last, segment] : [last + segment]));
    afterWord = isWord;
  }
  return runs;
}

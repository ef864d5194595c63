// Where `text` may wrap.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unbreakableRuns } from '../../web/mask/line-breaks.ts';
import { seeded } from '../support/random.js';

test('a line breaks between words, in scripts with spaces and without', () => {
  for (const marked of [
    'ฉัน|กิน|ข้าว',
    'ខ្ញុំ|ស្រឡាញ់|អ្នក',
    'ຂ້ອຍ|ຮັກ|ເຈົ້າ',
    '你好，|世界。',
    '東京|「大阪」|京都',
    'नमस्ते |दुनिया',
    'שלום, |עולם!',
    "It's |(really) |3.5\u00a0km",
    'Bonjour |toi !',
    'one\u200b|two',
    '👨‍👩‍👧|🇯🇵|👍🏽|❤️',
  ]) {
    assert.deepEqual(unbreakableRuns(marked.replaceAll('|', '')), marked.split('|'));
  }
});

test('no character is lost, and none is parted from its marks', () => {
  const random = seeded(12);
  const pieces = ['a', 'e\u0301', ' ', '!', 'น้ำ', '語', '。', '「', '👍🏽', 'क्षि', 'ب', '\u00a0'];
  for (let round = 0; round < 200; round++) {
    const text = Array.from({ length: 8 }, () => random.pick(pieces)).join('');
    const runs = unbreakableRuns(text);
    assert.equal(runs.join(''), text);
    for (const run of runs) assert.match(run, /^[^\p{M}\p{Emoji_Modifier}]/u, text);
  }
});

// The one time-out helper.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { within } from '../../web/common/time-limit.ts';

const FOR_EVER = 2 ** 31 - 1;
const never = new Promise(() => {});

test('it settles as the work does, and leaves no timer', async () => {
  assert.equal(await within(FOR_EVER, Promise.resolve(7)), 7);
  await assert.rejects(within(FOR_EVER, Promise.reject(new Error('broken'))), /broken/);
  assert.ok(!process.getActiveResourcesInfo().includes('Timeout'));
});

test('when the time is up it gives nothing, or what `late` returns or throws', async () => {
  assert.equal(await within(1, never), undefined);
  assert.equal(await within(1, never, () => 'late'), 'late');
  await assert.rejects(
    within(1, never, () => assert.fail('too late')),
    /too late/,
  );
});

import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { filesIn, KEYBOARD, newHome, PIPED, playOn } from './support.js';

/** A game that is killed between drafting its second move and saving it. */
function killedAfterDraft() {
  const place = newHome();
  const { session } = place.begin({ ...KEYBOARD, slot: 'mine' });
  const [{ id }] = session.frame.choices;
  playOn(session, id);
  session.play(id);
  session.saveDraft();
  session.close();
  const resumed = () => place.archive.resume('mine', PIPED);
  return { ...place, id, resumed, frame: session.frame, draft: `${place.savePath('mine')}.draft` };
}

test('a move that was only drafted survives a kill', () => {
  const { resumed, frame, archive } = killedAfterDraft();
  expect(archive.slots()).toMatchObject([{ name: 'mine', turn: 2 }]);
  expect(resumed().frame).toEqual(frame);
});

test('a torn draft leaves the save standing', () => {
  const { resumed, draft } = killedAfterDraft();
  writeFileSync(draft, readFileSync(draft).subarray(0, 100));
  expect(resumed().frame.turn).toBe(1);
});

test('a torn draft leaves the draft before it standing', () => {
  const { begin, archive, savePath } = newHome();
  const { session } = begin({ ...KEYBOARD, slot: 'mine' });
  playOn(session);
  for (let turn = 0; turn < 3; turn++) {
    session.play('roll');
    session.saveDraft();
  }
  expect(archive.slots()).toMatchObject([{ turn: 3 }]);
  writeFileSync(`${savePath('mine')}.draft`, '{');
  expect(archive.slots()).toMatchObject([{ turn: 2 }]);
});

test('the first move after such a kill is saved in full, and no draft is left', () => {
  const { resumed, id, home, savePath } = killedAfterDraft();
  const session = resumed();
  session.play(id);
  session.saveDraft();
  expect(JSON.parse(readFileSync(savePath('mine'), 'utf8')).snapshot.turn).toBe(3);
  expect(filesIn(home).filter((name) => name.endsWith('.draft'))).toEqual([]);
});

test('a save that was made private stays so', () => {
  const { resumed, id, savePath } = killedAfterDraft();
  chmodSync(savePath('mine'), 0o600);
  playOn(resumed(), id);
  expect(statSync(savePath('mine')).mode & 0o777).toBe(0o600);
});

test('deleting a slot deletes its draft', () => {
  const { archive, home } = killedAfterDraft();
  archive.deleteSlot('mine');
  expect(filesIn(home).filter((name) => name.startsWith('saves'))).toEqual([]);
});

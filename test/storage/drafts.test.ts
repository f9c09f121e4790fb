import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { filesIn, KEYBOARD, newHome, PIPED, playOn } from './support.js';

/** A game that is killed between jotting its second move and saving it. */
function killedAfterJot() {
  const place = newHome();
  const { session } = place.begin({ ...KEYBOARD, slot: 'mine' });
  const [{ id }] = session.frame.choices;
  playOn(session, id);
  session.play(id);
  session.jot();
  session.close();
  const resumed = () => place.archive.resume('mine', PIPED).session;
  return { ...place, id, resumed, frame: session.frame, draft: `${place.savePath('mine')}.draft` };
}

test('a move that was only jotted survives a kill', () => {
  const { resumed, frame, archive } = killedAfterJot();
  expect(archive.slots()).toMatchObject([{ name: 'mine', turn: 2 }]);
  expect(resumed().frame).toEqual(frame);
});

test('a torn draft leaves the save standing', () => {
  const { resumed, draft } = killedAfterJot();
  writeFileSync(draft, readFileSync(draft).subarray(0, 100));
  expect(resumed().frame.turn).toBe(1);
});

test('the first move after such a kill is saved in full, and no draft is left', () => {
  const { resumed, id, home, savePath } = killedAfterJot();
  const session = resumed();
  session.play(id);
  session.jot();
  expect(JSON.parse(readFileSync(savePath('mine'), 'utf8')).snapshot.turn).toBe(3);
  expect(filesIn(home).filter((name) => name.endsWith('.draft'))).toEqual([]);
});

test('a save that was made private stays so', () => {
  const { resumed, id, savePath } = killedAfterJot();
  chmodSync(savePath('mine'), 0o600);
  playOn(resumed(), id);
  expect(statSync(savePath('mine')).mode & 0o777).toBe(0o600);
});

test('deleting a slot deletes its draft', () => {
  const { archive, home } = killedAfterJot();
  archive.deleteSlot('mine');
  expect(filesIn(home).filter((name) => name.startsWith('saves'))).toEqual([]);
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { filesIn, KEYBOARD, newHome, PIPED, refusal, textOf } from './support.js';

const onLinux = process.platform === 'linux' ? test : test.skip;
const deadPid = () => spawnSync(process.execPath, ['-v']).pid;

/** A slot whose claim seems to come from another process: `owner` gives its id and birth from ours. */
function claimedBy(owner) {
  const place = newHome();
  place.begin({ slot: 'one' }).session.save();
  const locks = join(place.home, 'locks');
  const [name] = readdirSync(locks);
  const [key, pid, birth, rest] = name.split('-');
  const claim = join(locks, [key, ...owner(pid, birth), rest].join('-'));
  renameSync(join(locks, name), claim);
  return { ...place, claim };
}

function expectFreed({ home, archive }) {
  expect(archive.slots()).toMatchObject([{ inUse: false }]);
  archive.resume('one', PIPED).close();
  expect(readdirSync(join(home, 'locks'))).toEqual([]);
}

test("a slot in use can't be resumed, started or deleted until its game closes", () => {
  const place = newHome();
  const { archive, begin, playAndClose } = place;
  const { session } = begin({ slot: 'one' });
  expect(refusal(() => begin({ slot: 'ONE', ...KEYBOARD }))).toMatch(/is in use/);
  session.save();
  expect(archive.slots()).toMatchObject([{ inUse: true }]);
  expect(refusal(() => archive.resume('one', KEYBOARD))).toMatch(/is in use/);
  expect(refusal(() => archive.deleteSlot('one'))).toMatch(/is in use/);
  archive.deleteSlot(playAndClose({ slot: 'one-more' }).slot);
  session.close();
  expectFreed(place);
});

test('the claim of a dead process counts for nothing', () => {
  expectFreed(claimedBy((_, birth) => [deadPid(), birth]));
});

onLinux('nor does a claim whose process id now belongs to another process', () => {
  expectFreed(claimedBy((pid, birth) => [pid, `${birth}1`]));
});

onLinux('nor does the claim of a zombie', async () => {
  // The shell becomes `sleep`, which never collects the child that it inherits.
  const parent = spawn('sh', ['-c', 'sleep 60 & echo $!; exec sleep 60']);
  try {
    const pid = Number((await once(parent.stdout, 'data'))[0]);
    const stat = () => textOf(`/proc/${pid}/stat`).split(' ');
    while (textOf(`/proc/${parent.pid}/comm`) !== 'sleep\n') await sleep(20);
    process.kill(pid, 'SIGKILL');
    while (stat()[2] !== 'Z') await sleep(20);
    expectFreed(claimedBy((_, birth) => [pid, birth.replace(/\d+$/, stat()[21])]));
  } finally {
    parent.kill();
  }
});

test('where processes have no known birth, a claim lasts while its id lives and the machine stays up', () => {
  expectFreed(claimedBy(() => [deadPid(), 0]));
  const place = claimedBy((pid) => [pid, 0]);
  expect(refusal(() => place.archive.resume('one', PIPED))).toContain(place.claim);
  utimesSync(place.claim, 1, 1);
  expectFreed(place);
});

test("a killed writer's temporary file is swept up, and no other file is", () => {
  const { home, archive, playAndClose } = newHome();
  playAndClose({ slot: 'one' });
  const kept = [`.monster-quest-${process.pid}-0-a.tmp`, 'mine-1-0-a.tmp'];
  for (const name of [...kept, `.monster-quest-${deadPid()}-0-a.tmp`])
    writeFileSync(join(home, 'saves', name), '');
  archive.resume('one', PIPED);
  expect(filesIn(join(home, 'saves'))).toEqual([...kept, 'one.json']);
});

import { isWalking } from '../../src/engine/choices.js';
import { plainText } from '../../src/engine/line.js';
import { SMALLEST_VIEWPORT } from '../../src/engine/scene.js';
import { menuControls, walkingControls } from '../../src/ui/screen/controls.js';
import { drawGame } from '../../src/ui/screen/game-layout.js';
import { extraKeys } from '../../src/ui/screen/key-help.js';
import { MessageLog } from '../../src/ui/screen/message-log.js';
import { Canvas } from '../../src/ui/terminal/canvas.js';
import { botOf, rulesetOf, seeds, turnsOf } from '../support/playing.js';
import { menuAfter } from './window.js';

const squeezed = (text) => text.replaceAll(' ', '');

/** The right side of an 80 × 24 screen, as one run of characters. */
async function rightSide({ presenter }, frame, messages) {
  const canvas = new Canvas(80, 24);
  const scene = presenter.scene(frame, canvas.viewport);
  const extras = extraKeys(presenter, frame);
  const rows = frame.choices.filter(({ id }) => !presenter.twinOf(frame, id));
  const controls = isWalking(frame)
    ? walkingControls(frame.choices, extras)
    : menuControls(await menuAfter(rows), extras);
  drawGame(canvas, {
    heading: { title: '', player: '', presenter },
    frame,
    scene,
    messages,
    notices: [],
    controls,
    keys: [],
  });
  return squeezed(canvas.rows.map(({ cells }) => cells.glyphs.slice(scene.boardWidth + 4).join('')).join(''));
}

test.each([
  ['monster-run', {}],
  ['dungeon', {}],
  ['hero-quest', { setting: 'fantasy' }],
  ['hero-quest', { setting: 'space' }],
  ['hero-quest', { setting: 'zombie' }],
])('in %s %j, all that a turn says and all its facts fit on the screen', async (id, options) => {
  const ruleset = rulesetOf(id, options);
  const missing = new Set();
  const drawn = new Set();
  for (const [index, seed] of seeds(4).entries()) {
    for (const { after } of turnsOf(
      ruleset.start({ seed }),
      botOf(ruleset, index % 2 ? 'erratic' : 'best'),
      400,
    )) {
      const messages = new MessageLog(ruleset.presenter, [after]).recent();
      // A Dungeon battle can run to any number of rounds.
      if (after.status !== 'playing' || messages.fresh.length === 0 || messages.fresh.length > 9) continue;
      const wanted = [...messages.fresh, ...ruleset.presenter.scene(after, SMALLEST_VIEWPORT).facts].map(
        plainText,
      );
      // Most turns of a battle differ from an earlier one only in their digits.
      const shape = JSON.stringify([wanted, after.choices]).replace(/\d/g, '0');
      if (drawn.has(shape)) continue;
      drawn.add(shape);
      const shown = await rightSide(ruleset, after, messages);
      for (const text of wanted) if (!shown.includes(squeezed(text))) missing.add(text);
    }
  }
  expect([...missing]).toEqual([]);
});

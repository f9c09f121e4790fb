import { WALKING_KEYS } from '../../src/app/walking-keys.js';
import { Keyboard } from '../../src/ui/terminal/keyboard.js';

const hotkeysOf = (keyboard, typed) =>
  [...typed].map((name) => keyboard.interpret({ name, text: name, at: 0 }).name).join('');

test.each([
  ['Russian', 'цфывй', ''],
  ['Ukrainian', 'цфівй', ''],
  ['Greek', 'ςασδ;', ''],
  ['Hebrew', "'שדג/", 'he'],
  ['newer Hebrew', '׳שדג/', ''],
  ['Arabic', 'صشسيض', ''],
  ['Persian', 'صشسیض', ''],
  ['Thai', 'ไฟหกๆ', ''],
  ['Korean', 'ㅈㅁㄴㅇㅂ', ''],
  ['Serbian', 'њасдљ', 'sr'],
])('on a %s keyboard, the keys in the places of WASD and Q walk and quit', (_, typed, language) => {
  for (const keys of ['wasd', 'zqsd']) expect(hotkeysOf(new Keyboard(keys, language), typed)).toBe('wasdq');
});

test("Hebrew's apostrophe walks only among Hebrew letters", () => {
  expect(hotkeysOf(new Keyboard('wasd'), "'ש'd';/")).toBe("'awd';/");
});

test.each([
  ['wasd', 'wasd'],
  ['zqsd', 'zqsd'],
  ['vi', 'khjl'],
  ['vi', 'лрод'],
])('with %s, %s are up, left, down and right', (keys, typed) => {
  expect(hotkeysOf(new Keyboard(keys), typed)).toBe('wasd');
});

test.each(WALKING_KEYS)(
  'with %s, any hotkey that a game could have is reached by the key shown for it',
  (keys) => {
    const keyboard = new Keyboard(keys);
    const hotkeys = 'abcdefghijklmnopqrstuvwxyz0123456789?';
    const shown = keyboard.labelled([...hotkeys].map((hotkey) => ({ hotkey }))).map(({ hotkey }) => hotkey);
    expect(hotkeysOf(keyboard, shown)).toBe(hotkeys);
  },
);

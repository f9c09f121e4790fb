import { askMenu } from '../../src/ui/screen/ask-menu.js';

async function picked(hotkeys, typed) {
  const rows = hotkeys.map((hotkey, index) => ({ id: `row-${index + 1}`, label: 'Row', hotkey }));
  const pressed = [...typed].map((name) => ({ name }));
  const keys = { keyboard: { labelled: (shown) => shown }, next: async () => pressed.shift() };
  return (await askMenu({ rows, start: 0, show() {} }, keys)).row.id;
}

test('among ten rows, 1 waits for a second digit only if a row may be picked by one', async () => {
  expect(await picked([...'1234pthnkq'], '10')).toBe('row-1');
  expect(await picked(Array(10).fill(undefined), '10')).toBe('row-10');
});

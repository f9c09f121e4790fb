/** Every character beyond ASCII that a picture may use, with its stand-in under `--ascii`. */
export const GLYPHS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({
    '#': '█▓▀▄▌▐■',
    '%': '▒',
    ':': '░',
    '.': '·…',
    o: '●○•',
    '-': '─',
    '=': '═',
    '|': '│║',
    '+': '╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝†',
    '^': '▲↑♠∩⌂',
    v: '▼↓',
    '<': '◄←',
    '>': '►→',
    '~': '≈',
    '&': '♣',
    '*': '★◆♥',
  }).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii])),
);

/** Swaps each drawing character for its ASCII stand-in. Other text, such as a name, stays as it is. */
export function inAscii(text: string): string {
  return text.replace(/[^ -~]/g, (glyph) => GLYPHS[glyph] ?? glyph);
}

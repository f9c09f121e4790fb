const CELL = { width: 9, height: 18 };
const MARGIN = 12;

/** A colour of the 256-colour palette, from its cube or its grey ramp. */
function colourOf(index) {
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((place) => level(Math.floor((index - 16) / place) % 6));
  const channels = index >= 232 ? [0, 0, 0].fill(8 + 10 * (index - 232)) : cube;
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Each character is placed by itself, so the picture holds together in any monospaced font. */
function rowOf(line, columns) {
  const styles = new Map();
  for (let x = 0; x < columns; x++) {
    const cell = line.getCell(x);
    if (cell.getChars().trim() === '') continue;
    const fill = cell.isFgPalette() ? ` fill="${colourOf(cell.getFgColor())}"` : '';
    const style = fill + (cell.isBold() ? ' font-weight="bold"' : '');
    styles.set(style, [...(styles.get(style) ?? []), { x: x * CELL.width, glyph: cell.getChars() }]);
  }
  const text = ([style, cells]) =>
    `<text x="${cells.map(({ x }) => x).join(' ')}"${style}>${escaped(cells.map(({ glyph }) => glyph).join(''))}</text>`;
  return [...styles].map(text).join('');
}

/** What a headless terminal shows now, as SVG for each row. */
export function stillOf({ buffer, rows, cols }) {
  return Array.from({ length: rows }, (_, y) => rowOf(buffer.active.getLine(y), cols));
}

/** Lays the different stills side by side, and slides from one to the next with CSS. */
export function animatedSvg(stills, tickMilliseconds) {
  const width = 80 * CELL.width + 2 * MARGIN;
  const height = 24 * CELL.height + 2 * MARGIN;
  const rows = [...new Set(stills.flat())].filter(Boolean);
  const changes = stills.flatMap((still, tick) =>
    `${still}` === `${stills[tick - 1]}` ? [] : [{ still, tick }],
  );
  const use = (row, y) => (row ? `<use href="#r${rows.indexOf(row)}" y="${y * CELL.height}"/>` : '');
  const slide = ({ still }, index) =>
    `<g transform="translate(${index * width + MARGIN} ${MARGIN + 14})">${still.map(use).join('')}</g>`;
  const keyframe = ({ tick }, index) =>
    `${((100 * tick) / stills.length).toFixed(2)}%{transform:translateX(${-index * width}px)}`;
  const hold = keyframe({ tick: stills.length }, changes.length - 1);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>The deep Dungeon, Monster Run and Hero Quest being played in a terminal, and then the review of a game</title>
<style>
#film{font:15px Menlo,Consolas,'DejaVu Sans Mono',monospace;fill:#ddd;animation:play ${stills.length * tickMilliseconds}ms step-end infinite}
@keyframes play{${changes.map(keyframe).join('')}${hold}}
@media (prefers-reduced-motion){#film{animation:none}}
</style>
<defs>
${rows.map((row, index) => `<g id="r${index}">${row}</g>`).join('\n')}
</defs>
<rect width="100%" height="100%" rx="8" fill="#14161a"/>
<g id="film">
${changes.map(slide).join('\n')}
</g>
</svg>
`;
}

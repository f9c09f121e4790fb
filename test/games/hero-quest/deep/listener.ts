const numberAfter = (words, text = '') => Number(text.match(new RegExp(`${words} ?(\\d+)`))?.[1] ?? 0);

/** All that a screen reader says at a prompt: the description, and each open choice's words. */
export function spoken(presenter, frame) {
  const open = frame.choices.filter(({ unavailable }) => !unavailable);
  return {
    read: () => presenter.describe(frame).join('\n'),
    menu: open.map(({ id, label, detail = '' }) => ({ id, label, detail })),
  };
}

/** A sensible player who never looks ahead, and has only what is spoken. One plays one game. */
export function listener(calling) {
  let spent = -1;
  let turns = 0;
  return ({ read, menu }) => {
    const has = (id) => menu.some((row) => row.id === id);
    if (has('engage')) return 'engage';
    const text = read();
    const health = numberAfter('Health', text);
    const funds = Number(text.match(/^(\d+) to spend/m)?.[1] ?? 0);
    if (has(calling)) return calling;
    if (has('fight')) return inBattle(menu, text, health);
    if (has('exit')) {
      spent = funds;
      return (
        ['battle-axe', 'long-sword', 'short-sword', 'breastplate', 'shield', 'super-potion', 'potion'].find(
          has,
        ) ?? 'exit'
      );
    }
    if (!has('hunt'))
      return (
        menu.find(({ detail }) => /\+\d+%? damage(?! taken)|-\d+% damage taken/.test(detail)) ?? menu[0]
      ).id;
    if (health < 60 && has('patch-up')) return 'patch-up';
    if (health <= 70 && !/can heal/.test(text) && has('potion')) return 'potion';
    const goal = text.match(/Goal: (.*)/)[1];
    const wanted =
      (/fire \(x\)|\(M\)/.test(goal) && /^The fire|mapmaker/) ||
      (health < 60 && /can heal/.test(text) && /can heal/) ||
      (funds > spent + 35 && /store/) ||
      (/Ask a guide/.test(goal) && /guide/) ||
      (/burns/.test(text) && /burns/) ||
      /boss \d/;
    const ways = text.split('\n').filter((line) => wanted.test(line) && /: (\d|here)/.test(line));
    const legsOf = (line) => [...line.matchAll(/(\d+) (up|down|left|right)/g)];
    const stepsOf = (line) => legsOf(line).reduce((sum, [, count]) => sum + Number(count), 0);
    const legs = legsOf(ways.sort((a, b) => stepsOf(a) - stepsOf(b))[0]);
    // It varies which leg comes first, so that nobody who is in the way can hold it up for ever.
    return legs[(turns++ >> 2) % legs.length]?.[2] ?? 'talk';
  };
}

function inBattle(menu, text, health) {
  const isBoss =
    /changes at|health \d+\/\d{3,}(?!\d).*\nNext/.test(text) && numberAfter('health \\d+/', text) > 150;
  const worthOf = ({ id, detail }) => {
    const [gist] = detail.split(';');
    if (id === 'target' || id === 'run' || /DIE|-1 life/.test(gist)) return id === 'run' ? -500 : -1000;
    const dealt = gist.includes('kill') ? 70 : numberAfter('deal', gist);
    const focus = Number(gist.match(/\(([+-]\d+)\)/)?.[1] ?? 0);
    const lasting = /poison for/.test(detail)
      ? 2 * dealt * Number(isBoss) * 0.5
      : /rest of the battle|for good|next attack/.test(detail) && isBoss
        ? 14
        : 0;
    const healed = numberAfter('heal', detail) * (id.endsWith('potion') ? (health < 40 ? 1.5 : -1) : 1);
    return (
      0.7 * (dealt + lasting) - numberAfter('take', detail) + healed + 4 * focus - (id === 'bomb' ? 20 : 0)
    );
  };
  return menu.reduce((best, row) => (worthOf(row) > worthOf(best) ? row : best)).id;
}

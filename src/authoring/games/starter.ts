import { basename, extname } from 'node:path';
import { InputError } from '../../engine/errors.js';
import { capitalised, printable } from '../../engine/words.js';
import { isScript, isTypeScript } from '../modules/sources.js';

/** A small game to edit, in the language of `file` and named after it. */
export function starterGame(file: string): string {
  if (!isScript(file))
    throw new InputError(`${printable(file)} must end in .ts for TypeScript, or .js for JavaScript.`);
  const words = basename(file, extname(file)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['barrow'];
  const title = words.map(capitalised).join(' ').slice(0, 40).trim();
  const text = starter(title, (types) => (isTypeScript(file) ? types : ''));
  if (!/\.cjs$/i.test(file)) return text;
  return text
    .replace(/import (.*) from (.*);/, 'const $1 = require($2);')
    .replace('export default', 'module.exports =');
}

/** `ts` gives what only TypeScript has. */
function starter(title: string, ts: (types: string) => string): string {
  return `// A game for Monster Quest. docs/games.md in its manual explains every part.
import { armour, Boss, defineGame, Dice, Game, healthBar, Hero, Monster } from 'monster-quest/kit';
${ts("import type { Action, Creature, Ending, Luck } from 'monster-quest/kit';\n")}
const HERE = { x: 0, y: 0 }; // Every creature stands somewhere, but this game has no map.
const RAT = { name: 'Rat', symbol: 'r', health: 8, attack: new Dice(1, 4) };
const GHOUL = { name: 'Ghoul', symbol: 'g', health: 14, attack: new Dice(3, 6) };
const KING = { name: 'King Mort', symbol: 'K', health: 22, attack: new Dice(2, 6), defence: armour(2) };
/** All that changes in play. It is plain data, since it is what a save holds. */
const START = { room: 1, gold: 0, swing: 0, risk: 0, health: 20, foeHealth: RAT.health };

class Robber extends Hero {
  swing = 0;
  ${ts('override ')}get attackDice() { return new Dice(1, 4).plus(this.swing); }
}
class Ghoul extends Monster {
  ${ts('override ')}attack(target${ts(': Creature')}, luck${ts(': Luck')}) {
    this.heal(2); // It feeds as it bites.
    return super.attack(target, luck);
  }
}
class King extends Boss {
  ${ts('override ')}get attackDice() { return super.attackDice.plus(this.health < 12 ? 2 : 0); } // Wounds enrage him.
}

function foeIn(room${ts(': number')}, health${ts('?: number')}) {
  if (room === 5) return new King(KING, HERE, health);
  return room % 2 === 0 ? new Ghoul(GHOUL, HERE, health) : new Monster(RAT, HERE, health);
}

class Barrow extends Game${ts('<typeof START>')} {
  hero = new Robber(this.playerName, HERE, START.health, this.state.health);
  foe = foeIn(this.state.room, this.state.foeHealth);

  actions()${ts(': Action[]')} {
    const { room, risk, swing } = this.state;
    if (this.foe.isDefeated) return [
      { id: 'rest', label: 'Rest', detail: '+5 health', take: () => this.goOn(5, 0) },
      { id: 'loot', label: 'Loot', detail: \`+\${10 * room} gold\`, take: () => this.goOn(0, 10 * room) },
    ];
    return [
      { id: 'hit', label: 'Hit', detail: \`force \${swing + 1} to \${swing + 4}\`, take: () => this.hit() },
      { id: 'wind', label: 'Wind up', chance: 1 - risk / 6, take: () => this.windUp() },
    ];
  }
  windUp() {
    const roll = this.luck.roll(new Dice(1, 6));
    if (roll <= this.state.risk) return this.endSwing(\`You roll \${roll}, and stumble!\`);
    this.state.swing += roll;
    this.state.risk += 1;
    this.say(\`You roll \${roll}, for a swing of \${this.state.swing}.\`);
  }
  hit() {
    this.hero.swing = this.state.swing;
    this.endSwing(\`You hit \${this.foe.title} for \${this.hero.attack(this.foe, this.luck).damage}.\`);
  }
  endSwing(news${ts(': string')}) {
    this.state.swing = this.state.risk = 0;
    if (this.foe.isDefeated) this.say(\`\${news} It falls!\`);
    else this.say(\`\${news} It strikes back for \${this.foe.attack(this.hero, this.luck).damage}.\`);
  }
  goOn(health${ts(': number')}, gold${ts(': number')}) {
    this.hero.heal(health);
    this.state.gold += gold;
    this.foe = foeIn(++this.state.room);
    this.say(\`In the next room, you meet \${this.foe.indefiniteTitle}.\`);
  }

  draw() {
    const gauge = ({ symbol, name, health, maxHealth }${ts(': Creature')}) =>
      [\`\${symbol} \${name.slice(0, 12).padEnd(13)}\`, ...healthBar(health, maxHealth, 20), \` \${health}\`];
    const { room, gold, swing } = this.state;
    const barrow = [1, 2, 3, 4, 5].map((each) => \`[ \${each < room ? '.' : foeIn(each).symbol} ]\`).join('-');
    return ['', barrow, '', gauge(this.foe), gauge(this.hero), '', \`Swing \${swing}   Gold \${gold}\`];
  }
  ${ts('override ')}view() { return this.save(); } // For the hint and for bots. This game hides nothing.
  ${ts('override ')}save() { return { ...this.state, health: this.hero.health, foeHealth: this.foe.health }; }
  score() { return this.state.gold + (this.ending()?.status === 'won' ? 100 : 0); }
  ending()${ts(': Ending | undefined')} {
    if (this.hero.isDefeated) return { status: 'lost', cause: \`beaten by \${this.foe.title}\` };
    const hasCrown = this.state.room === 5 && this.foe.isDefeated;
    return hasCrown ? { status: 'won', cause: 'took the crown' } : undefined;
  }
}

export default defineGame({
  title: '${title}',
  goal: "Rob the barrow, and take King Mort's crown.",
  rules: ['Wind up to add a die to your swing. Each time, one more face is a stumble, which wastes it.',
    'A foe strikes only when you stumble, or fail to fell it. Ghouls heal, and the King has armour 2.'],
  game: Barrow,
  setUp: () => START,
  hint({ view: { health, foeHealth, swing, risk } }) {
    if (foeHealth === 0) return { choice: health < 17 ? 'rest' : 'loot', reason: 'The King hits hard.' };
    if (swing + 2 >= foeHealth) return { choice: 'hit', reason: 'This swing may well fell it.' };
    return { choice: risk < 3 ? 'wind' : 'hit', reason: 'Wind up until the odds are only even.' };
  },
});
`;
}

import type { Choice } from '../../../../engine/frame.js';
import type { Action } from '../../../../engine/phase.js';
import type { Item } from '../../../../entities/item.js';
import type { Hook } from '../../classic/content/types.js';
import { bonusOf, type Fight } from '../../classic/rules/hero.js';
import { finishOf, tileAhead, tileBehind } from '../../classic/rules/path.js';
import { MonsterPhase, RacePhase, waysTo } from '../../classic/rules/phases.js';
import type { DeepPhaseName } from '../schema.js';
import type { NightRace } from './race.js';
import { isAllowed, type Split, splitsOf } from './rulebook.js';

const LOOKS = { low: { name: 'Low', hotkey: 'l' }, high: { name: 'High', hotkey: 'g' } };

/** Marks whatever would end the round too far from home. */
const TOO_LATE = ', then DAWN';

function endingOn(race: NightRace, tile: number): string {
  return race.isDawnAt(tile) ? TOO_LATE : '';
}

/** "score 2", or "back 1". */
function resultOf(race: NightRace, tile: number, { won, points, setback }: Fight): string {
  const end = tileBehind(tile, setback);
  return (won ? `score ${points}` : `back ${tile - end}`) + endingOn(race, end);
}

export class MovePhase extends RacePhase<DeepPhaseName, NightRace> {
  protected readonly name = 'move';

  actions(): Action<DeepPhaseName>[] {
    const { dealt } = this.race;
    return (dealt ? splitsOf(dealt) : []).map((split) =>
      this.trigger(this.choiceOf(split), () => this.race.choose(split)),
    );
  }

  private choiceOf(split: Split): Choice {
    const { choice: id, move } = split;
    const { name, hotkey } = LOOKS[id];
    const choice = { id, label: `${name} ${move}`, hotkey };
    if (!isAllowed(split)) return { ...choice, unavailable: 'It is a double.' };
    return { ...choice, detail: this.outlook(split) };
  }

  /** Where a die leads, and what would come of it. */
  private outlook({ move, fightDie }: Split): string {
    const { race } = this;
    const { board, runner, rulebook } = race;
    const tile = tileAhead(board, runner.tile, move);
    if (tile === finishOf(board)) return `home: score ${rulebook.night.homePoints}`;
    const [treat, breed] = [
      rulebook.treats.get(board.charAt(tile)),
      rulebook.monsters.get(board.charAt(tile)),
    ];
    if (!breed) return (treat ? `${treat.name} +${bonusOf(treat)}` : 'empty') + endingOn(race, tile);
    const plain = rulebook.fightWith(fightDie, breed);
    const ways = [resultOf(race, tile, plain)];
    if (runner.treat) {
      const boosted = rulebook.fightWith(fightDie, breed, runner.treat);
      ways.push(`with ${runner.treat.name}, ${resultOf(race, tile, boosted)}`);
    } else {
      const fled = tileBehind(tile, rulebook.content.runBack);
      if (fled > tileBehind(tile, plain.setback)) ways.push(`or run ${tile - fled}${endingOn(race, fled)}`);
    }
    return `${breed.name}: ${ways.join('; ')}`;
  }
}

/** The fight's die is known, so each choice says just what it does. */
export class CertainFightPhase extends MonsterPhase<DeepPhaseName, NightRace> {
  protected override readonly ways = waysTo('Fight');

  protected override withOdds(choice: Choice, boost?: Item<Hook>): Choice {
    const { race } = this;
    const fight = race.rulebook.fightWith(race.fightDie, race.monsterHere.breed, boost);
    return { ...choice, detail: resultOf(race, race.runner.tile, fight) };
  }

  protected override costOfRunning(): string {
    const { runner, rulebook } = this.race;
    return super.costOfRunning() + endingOn(this.race, tileBehind(runner.tile, rulebook.content.runBack));
  }
}

import type { Choice } from '../../../../engine/frame.js';
import type { Action } from '../../../../engine/phase.js';
import { finishOf, tileAfter, tileAhead, tileBehind } from '../../shared/rules/board.js';
import { bonusOf, type Fight, type Treat } from '../../shared/rules/entities.js';
import { MonsterPhase, RacePhase } from '../../shared/rules/state-machine.js';
import type { DeepPhaseName } from '../schema.js';
import { type DeepRace, isAllowed, type Split, splitsOf } from './race.js';

const DIE_CHOICES = { low: { name: 'Low', hotkey: 'l' }, high: { name: 'High', hotkey: 'g' } };

/** Marks whatever would end the round too far from home. */
const TOO_LATE = ', then DAWN';

function dawnWarning(race: DeepRace, tile: number): string {
  return race.isDawnAt(tile) ? TOO_LATE : '';
}

/** "score 2", "score 2, ride 5" or "back 1". */
function resultOf(race: DeepRace, tile: number, fight: Fight): string {
  const end = tileAfter(race.board, tile, fight);
  const ride = end > tile ? `, ride ${end === finishOf(race.board) ? 'home' : end - tile}` : '';
  return (fight.won ? `score ${fight.points}${ride}` : `back ${tile - end}`) + dawnWarning(race, end);
}

export class MovePhase extends RacePhase<DeepPhaseName, DeepRace> {
  protected readonly name = 'move';

  actions(): Action<DeepPhaseName>[] {
    const { dealt } = this.race;
    return (dealt ? splitsOf(dealt) : []).map((split) =>
      this.action(this.choiceOf(split), () => this.race.choose(split)),
    );
  }

  private choiceOf(split: Split): Choice {
    const { choice: id, move } = split;
    const { name, hotkey } = DIE_CHOICES[id];
    const choice = { id, label: `${name} ${move}`, hotkey };
    if (!isAllowed(split)) return { ...choice, unavailable: 'It is a double.' };
    return { ...choice, detail: this.outlook(split) };
  }

  /** Where a die leads, and what would come of it. */
  private outlook({ move, fightDie }: Split): string {
    const { race } = this;
    const { board, runner, rulebook } = race;
    const tile = tileAhead(board, runner.tile, move);
    if (tile === finishOf(board)) return `home: score ${race.night.homePoints}`;
    const [treat, breed] = [
      rulebook.treats.get(board.charAt(tile)),
      rulebook.monsters.get(board.charAt(tile)),
    ];
    if (!breed) return (treat ? `${treat.name} +${bonusOf(treat)}` : 'empty') + dawnWarning(race, tile);
    const plain = rulebook.fightWith(fightDie, breed);
    const strongest = rulebook.fightWith(fightDie, breed, runner.treat);
    const fled = tileBehind(tile, rulebook.content.runBack);
    const ways = [resultOf(race, tile, plain)];
    if (runner.treat) ways.push(`with ${runner.treat.name}, ${resultOf(race, tile, strongest)}`);
    if (fled > tileBehind(tile, strongest.setback))
      ways.push(`or ${fled < tile ? `run ${tile - fled}` : 'stay'}${dawnWarning(race, fled)}`);
    return `${breed.name}: ${ways.join('; ')}`;
  }
}

/** The fight's die is known, so each choice says just what it does. */
export class DeepMonsterPhase extends MonsterPhase<DeepPhaseName, DeepRace> {
  protected readonly verb = 'Fight';

  protected override forecast(boost?: Treat): Pick<Choice, 'detail'> {
    const { race } = this;
    const fight = race.rulebook.fightWith(race.fightDie, race.monsterHere.breed, boost);
    return { detail: resultOf(race, race.runner.tile, fight) };
  }

  protected override costOfRunning(): string {
    const { runner, rulebook } = this.race;
    return super.costOfRunning() + dawnWarning(this.race, tileBehind(runner.tile, rulebook.content.runBack));
  }
}

import { type Action, offer, type Phase } from '../../../../../engine/phase.js';
import { capitalised, counted, listed } from '../../../../../engine/words.js';
import type { PhaseName } from '../../schema.js';
import { type Battle, FIGHT, type Play } from '../battle.js';
import { Narrator } from '../commentary.js';
import type { Descent, Next } from '../descent.js';
import { forecastOf, worded } from '../forecast.js';
import { found } from '../rulebook.js';

export function choiceFor(play: Play): string {
  return play === FIGHT ? 'fight' : `move:${play + 1}`;
}

export class BattlePhase implements Phase<PhaseName> {
  constructor(private readonly descent: Descent) {}

  actions(): Action<PhaseName>[] {
    const battle = found(this.descent.battle, 'battle');
    const action = (play: Play, label: string, hotkey: string, refusal?: string): Action<PhaseName> => {
      const choice = { id: choiceFor(play), label, hotkey };
      return offer(refusal ? choice : { ...choice, detail: worded(forecastOf(battle, play)) }, refusal, () =>
        this.takeTurn(battle, play),
      );
    };
    return [
      action(FIGHT, 'Fight', 'f'),
      ...battle.party.members.map(({ name, form, isDefeated }, index) => {
        const rest = battle.restOf(index);
        const refusal = isDefeated ? 'gone' : rest > 0 ? `ready in ${counted(rest, 'turn')}` : undefined;
        // Fight is the first row, so a move's key is also its number on the menu.
        return action(index, `${name}: ${form.move.name}`, `${index + 2}`, refusal);
      }),
      ...(battle.foe.guardsExit ? [] : [this.fleeing(battle)]),
    ];
  }

  private takeTurn(battle: Battle, play: Play): Next {
    const { descent } = this;
    const { foe, party } = battle;
    const actor = party.members[play] ?? party.front;
    descent.mindingTheLantern(() => battle.takeTurn(play, new Narrator(foe, descent.teller.emit)));
    const isReaped = descent.rulebook.bossEffects.some(({ on }) => on === 'reap');
    if (isReaped && party.members.some(({ isDefeated }) => isDefeated))
      descent.teller.tip(
        'reaping',
        `${descent.rulebook.content.boss.name} grows stronger for every monster that you lose.`,
      );
    if (!battle.isOver) {
      if (battle.hasRaged)
        descent.teller.tip('rage', 'A foe gains 1 power each time that its moves come round.');
      return 'battle';
    }
    if (party.isWipedOut) {
      descent.victor = foe.id;
      return this.end();
    }
    descent.floor.foes.remove(foe);
    if (foe.guardsExit) return this.escape();
    const { delver, teller } = descent;
    const spoils = [`${delver.stat('ink')} oil`, ...(foe.food > 0 ? [`${foe.food} food`] : [])];
    delver.oil += delver.stat('ink');
    delver.food += foe.food;
    descent.beaten++;
    const growth = actor.isDefeated ? '' : ` ${actor.name} grows: +${party.grow(actor)} health for good.`;
    teller.say('victory', `${capitalised(foe.title)} is beaten, and leaves ${listed(spoils)}.${growth}`);
    teller.tip('feeding', 'Press f to feed the hurt, or keep the food for catches and suppers.');
    return this.end();
  }

  private fleeing({ foe, delver }: Battle): Action<PhaseName> {
    const { oil, dazzle } = this.descent.rulebook.content;
    const choice = {
      id: 'flee',
      label: 'Flee',
      hotkey: 'r',
      aliases: ['run'],
      detail: `burns ${oil.flare} oil; the foe heals`,
    };
    return offer(choice, delver.oil < oil.flare ? `needs ${oil.flare} oil` : undefined, () => {
      this.descent.teller.say(
        'fled',
        `You turn the wick up full. ${capitalised(foe.title)} heals, but is blind for ${counted(dazzle, 'step')}.`,
      );
      this.descent.mindingTheLantern(() => delver.burn(oil.flare));
      foe.dazzle(dazzle);
      return this.end();
    });
  }

  private escape(): Next {
    const { rulebook, teller, party } = this.descent;
    this.end();
    const names = party.members.map(({ name }) => name);
    const { fallen } = this.descent;
    teller.say('escaped', rulebook.content.text.leaving);
    teller.say(
      'story',
      `${listed(names)} ${names.length > 1 ? 'try' : 'tries'} the grass, and ${names.length > 1 ? 'have' : 'has'} no complaints.`,
    );
    if (fallen.length > 0)
      teller.say('story', `You leave the lantern burning in the doorway, for ${listed(fallen)}.`);
    return 'over';
  }

  private end(): Next {
    const { descent } = this;
    descent.battle?.end();
    descent.battle = undefined;
    // Oil won from a foe may have relit the lantern.
    descent.look();
    return descent.bury();
  }
}

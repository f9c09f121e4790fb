import { pickFrom } from '../../../../../engine/dice.js';
import { describeWay } from '../../../../../engine/grid.js';
import type { Action, Phase } from '../../../../../engine/phase.js';
import { idsOf } from '../../../classic/rules/wares.js';
import type { NightPhase } from '../../schema.js';
import type { NightQuest } from '../quest.js';
import type { Calling, Named } from '../rulebook.js';
import { describeEffects } from '../wording.js';

export class CallingPhase implements Phase<NightPhase> {
  constructor(private readonly quest: NightQuest) {}

  actions(): Action<NightPhase>[] {
    const { rulebook } = this.quest;
    return rulebook.callings.all.map((calling, index) => ({
      choice: {
        id: calling.id,
        label: calling.name,
        hotkey: `${index + 1}`,
        detail: [rulebook.tale.flavour[calling.id], `Earns ${describeEffects(rulebook, calling)}.`]
          .filter(Boolean)
          .join(' '),
      },
      take: () => this.follow(calling),
    }));
  }

  private follow(calling: Calling): NightPhase {
    const { quest } = this;
    const { hero, rulebook, world } = quest;
    hero.follow(calling);
    quest.tell({ type: 'called', calling: calling.id, text: `Your calling: ${calling.name}.` });
    for (const text of rulebook.tale.intro.slice(1)) quest.emit({ type: 'story', text });
    const fire = world.person('mapmaker')?.position ?? hero.position;
    quest.emit({ type: 'marked', text: `The fire (x) is ${describeWay(hero.position, fire)} from here.` });
    return 'explore';
  }
}

/** Each level brings a choice of perks, put to the hero at the next quiet moment. */
export class PerkPhase implements Phase<NightPhase> {
  private offered: readonly Named[];

  constructor(
    private readonly quest: NightQuest,
    offer: readonly string[],
  ) {
    this.offered = offer.map(quest.rulebook.perks.get);
  }

  get offer(): string[] {
    return idsOf(this.offered);
  }

  /** Deals an offer if one is owed, and says whether it did. */
  open(): boolean {
    const { hero, rulebook, plot, luck } = this.quest;
    if (hero.perks.length >= hero.level - 1) return false;
    const isLastChapter = plot.bossesBeaten + 1 >= rulebook.taleBosses;
    const left = rulebook.perks.all.filter(
      (perk) =>
        !hero.perks.includes(perk) &&
        hero.canUse(perk) &&
        !(isLastChapter && rulebook.content.perks[perk.id]?.isForTheRoad),
    );
    const count = Math.min(left.length, rulebook.content.night.perksOffered);
    this.offered = Array.from({ length: count }).flatMap(() =>
      left.splice(left.indexOf(pickFrom(left, luck)), 1),
    );
    return count > 0;
  }

  actions(): Action<NightPhase>[] {
    const { quest } = this;
    const { hero, rulebook } = quest;
    return this.offered.map((perk, index) => ({
      choice: {
        id: perk.id,
        label: perk.name,
        hotkey: `${index + 1}`,
        detail: describeEffects(rulebook, perk),
      },
      take() {
        hero.gain(perk);
        quest.tell({
          type: 'perked',
          perk: perk.id,
          text: `${perk.name}. ${rulebook.tale.flavour[perk.id] ?? ''}`.trim(),
        });
        return 'explore';
      },
    }));
  }
}

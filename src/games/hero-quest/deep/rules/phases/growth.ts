import { pickFrom } from '../../../../../engine/dice.js';
import type { Action, Phase } from '../../../../../engine/phase.js';
import { wayToFire } from '../../../shared/rules/setup.js';
import { idsOf } from '../../../shared/rules/wares.js';
import type { DeepPhase } from '../../schema.js';
import type { DeepQuest } from '../quest.js';
import type { Calling, Named } from '../rulebook.js';
import { describeEffects } from '../wording.js';

export class CallingPhase implements Phase<DeepPhase> {
  constructor(private readonly quest: DeepQuest) {}

  actions(): Action<DeepPhase>[] {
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

  private follow(calling: Calling): DeepPhase {
    const { quest } = this;
    const { hero, rulebook, world } = quest;
    hero.follow(calling);
    quest.emit({ type: 'called', calling: calling.id, text: `Your calling: ${calling.name}.` });
    for (const text of rulebook.tale.intro.slice(1)) quest.emit({ type: 'story', text });
    const fire = world.person('mapmaker')?.position ?? hero.position;
    quest.emit(wayToFire(rulebook.tale, hero.position, fire));
    return 'explore';
  }
}

/** Each level brings a choice of perks, put to the hero at the next quiet moment. */
export class PerkPhase implements Phase<DeepPhase> {
  private offered: readonly Named[];

  constructor(
    private readonly quest: DeepQuest,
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
      left.splice(left.indexOf(pickFrom(left, luck, 'a perk on offer')), 1),
    );
    return count > 0;
  }

  actions(): Action<DeepPhase>[] {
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
        quest.emit({
          type: 'perked',
          perk: perk.id,
          text: `${perk.name}. ${rulebook.tale.flavour[perk.id] ?? ''}`.trim(),
        });
        return 'explore';
      },
    }));
  }
}

import { type Action, offer, type Phase } from '../../../../../engine/phase.js';
import type { PhaseName, Rank } from '../../schema.js';
import { beforeBattle } from '../battle.js';
import type { Descent } from '../descent.js';
import { midSentence } from '../narrator.js';

function back({ narrator }: Descent, label: string, detail?: string): Action<PhaseName> {
  return {
    choice: { id: 'back', label, hotkey: 'n', ...(detail && { detail }) },
    take: () => {
      narrator.say('moved', 'You pick up the lantern.');
      return 'explore';
    },
  };
}

export class FeedPhase implements Phase<PhaseName> {
  constructor(private readonly descent: Descent) {}

  actions(): Action<PhaseName>[] {
    const { party, explorer, narrator } = this.descent;
    const meals = party.members.map((monster, index) => {
      const { name, health, maxHealth, wounds, quirk } = monster;
      const gain = Math.min(wounds, monster.stat('meal'));
      const choice = {
        id: `feed:${index + 1}`,
        label: name,
        detail: `1 food: +${gain}, to ${health + gain}/${maxHealth}`,
      };
      return offer<PhaseName>(
        choice,
        explorer.food === 0 ? 'no food' : wounds === 0 ? 'unhurt' : undefined,
        () => {
          explorer.food--;
          narrator.say('fed', `${name} ${quirk.fed} +${monster.heal(gain)} health.`);
          return 'explore';
        },
      );
    });
    return [...meals, back(this.descent, 'Nobody')];
  }
}

export class EvolvePhase implements Phase<PhaseName> {
  constructor(private readonly descent: Descent) {}

  actions(): Action<PhaseName>[] {
    const { descent } = this;
    const { rulebook, party, explorer } = descent;
    const kind = party.kindToEvolve;
    if (!kind) return [back(descent, 'Not yet')];
    const becoming = (rank: Rank) => {
      const { parents, child } = party.evolutionOf(kind, rank);
      const afterwards = beforeBattle(rulebook, explorer, party.members.length - parents.length + 1);
      return `${child.form.name}: health ${child.maxHealth}, power ${child.power(afterwards)}`;
    };
    const { parents } = party.evolutionOf(kind, 1);
    const health = parents.reduce((total, { maxHealth }) => total + maxHealth, 0);
    const now = beforeBattle(rulebook, explorer, party.members.length);
    const today = `total health ${health}, best power ${Math.max(...parents.map((parent) => parent.power(now)))}`;
    const missing = rulebook.catchesIn(2) - party.family(kind).length;
    return [
      {
        choice: {
          id: 'evolve',
          label: 'Evolve now',
          hotkey: 'e',
          detail: `${becoming(1)}; it replaces ${parents.length} monsters (${today})`,
        },
        take: () => descent.evolve(kind, 1),
      },
      back(descent, `Hold out for ${missing} more`, becoming(2)),
    ];
  }
}

export class StairPhase implements Phase<PhaseName> {
  constructor(private readonly descent: Descent) {}

  actions(): Action<PhaseName>[] {
    const { descent } = this;
    const { party, explorer } = descent;
    const hunger = party.hungerWith(explorer.food);
    const mercy = party.members.some(({ health }) => health <= hunger) ? ', but keeps at least 1' : '';
    const supper =
      hunger > 0
        ? `supper is ${party.appetite - explorer.food} short, so everyone LOSES ${hunger} health${mercy}`
        : `supper takes ${party.appetite} food, and heals everyone half a meal`;
    const detail = `+${explorer.stat('refill')} oil; ${supper}; no way back up`;
    const { floorName } = descent.floorBelow;
    const label = floorName ? `Descend to ${midSentence(floorName)}` : 'Descend';
    return [
      { choice: { id: 'descend', label, hotkey: 'y', detail }, take: () => descent.descend() },
      back(descent, 'Not yet'),
    ];
  }
}

export class RelicPhase implements Phase<PhaseName> {
  constructor(private readonly descent: Descent) {}

  actions(): Action<PhaseName>[] {
    const { descent } = this;
    return descent.offer.map((id) => {
      const relic = descent.rulebook.relic(id);
      return {
        choice: { id: `take:${id}`, label: relic.name, detail: relic.summary },
        take: () => {
          descent.offer = [];
          descent.party.take(id);
          descent.explorer.carry(descent.party.relics);
          descent.narrator.say('relic', `The ${relic.name}. ${relic.lore}`);
          descent.look();
          return 'explore';
        },
      };
    });
  }
}

import { MOVES } from '../../../../engine/choices.js';
import type { Luck } from '../../../../engine/dice.js';
import type { Choice } from '../../../../engine/frame.js';
import { DIRECTIONS, type Direction, step, walkingDistance } from '../../../../engine/grid.js';
import type { Action, Phase } from '../../../../engine/phase.js';
import type { Creature } from '../../../../entities/creature.js';
import type { FriendlyStats, PhaseName } from '../schema.js';
import { fightRound, powerOf } from './battle.js';
import type { Expedition } from './expedition.js';
import { fighterStatsOf, type RoomMonster, type Visit } from './occupants.js';
import { DungeonWording } from './wording.js';

abstract class DungeonPhase implements Phase<PhaseName> {
  constructor(
    protected readonly expedition: Expedition,
    protected readonly visit: Visit,
    protected readonly luck: Luck,
  ) {}

  abstract actions(): Action<PhaseName>[];
}

export class DungeonExplorePhase extends DungeonPhase {
  /** By square. Only beside the boss does a step's label ever change. */
  private readonly menus: Action<PhaseName>[][] = [];

  actions(): Action<PhaseName>[] {
    const { room, player, rulebook } = this.expedition;
    if (walkingDistance(player.position, room.guardian.position) === 1) return this.steps();
    const square = rulebook.grid.indexOf(player.position);
    this.menus[square] ??= this.steps();
    return this.menus[square];
  }

  private steps(): Action<PhaseName>[] {
    return DIRECTIONS.map((way) => ({ choice: this.stepChoice(way), take: () => this.walk(way) }));
  }

  private stepChoice(direction: Direction): Choice {
    const { expedition } = this;
    const move = MOVES[direction];
    const target = step(expedition.player.position, direction);
    if (!expedition.rulebook.grid.contains(target)) {
      return { id: move.id, label: move.label, hotkey: move.hotkey, unavailable: 'A wall is in the way.' };
    }
    return expedition.room.monsterAt(target)?.labelStep(move, expedition.evolved) ?? move;
  }

  private walk(direction: Direction): PhaseName {
    const { expedition, visit } = this;
    const { room, player } = expedition;
    player.moveTo(step(player.position, direction));
    const isNew = room.markVisited(player.position);
    visit.emit(visit.events.moved(direction, isNew));
    for (const neighbour of room.monstersAround(player.position)) neighbour.notice(visit);
    const monster = room.monsterAt(player.position);
    const next = monster?.meet(visit) ?? 'explore';
    if (next !== 'explore') expedition.face(monster);
    return next;
  }
}

const LEAVE: Choice = { id: 'leave', label: 'Leave', hotkey: 'l', detail: 'it waits here' };

export class DungeonFriendlyPhase extends DungeonPhase {
  actions(): Action<PhaseName>[] {
    const { foe, rulebook } = this.expedition;
    const monster = foe?.asCatch;
    if (!foe || !monster) return [];
    const [detail, chance] = [this.whatItMakes(monster), rulebook.catchChance(monster)];
    return [
      {
        choice: { id: 'catch', label: 'Catch', hotkey: 'c', detail, chance },
        take: () => this.tryToCatch(foe, monster),
      },
      { choice: LEAVE, take: () => this.leave(monster) },
    ];
  }

  private whatItMakes(monster: FriendlyStats): string {
    const { rulebook, player, evolved } = this.expedition;
    const team = rulebook.teamWith(monster, player.collection);
    if (!rulebook.isEnoughToEvolve(team.count))
      return `to catch no. ${team.count} of ${rulebook.content.catchesToEvolve}`;
    const words = new DungeonWording(rulebook);
    const odds = words.oddsToWin(rulebook.merged(monster.kind, team));
    return `to catch it and ${evolved ? `swap ${words.odds(evolved)} for` : 'evolve:'} ${odds}`;
  }

  private tryToCatch(foe: RoomMonster, monster: FriendlyStats): PhaseName | 'over' {
    const { expedition, visit } = this;
    const die = this.luck.roll(expedition.rulebook.catchDie, 'the catch');
    visit.emit(visit.events.rolled(die, monster));
    expedition.dismiss(foe);
    if (expedition.rulebook.catches(die, monster)) this.keep(monster);
    else visit.emit(visit.events.fled(monster));
    if (!expedition.isStranded) return 'explore';
    visit.emit(visit.events.stranded());
    return 'over';
  }

  private keep(monster: FriendlyStats): void {
    const { visit } = this;
    const { rulebook, player } = this.expedition;
    const earlier = player.champion;
    visit.emit(visit.events.caught(monster, rulebook.teamWith(monster, player.collection).count));
    const evolved = player.keep(monster);
    if (evolved) visit.emit(visit.events.evolved(evolved, earlier));
  }

  private leave(monster: FriendlyStats): PhaseName {
    this.expedition.face(undefined);
    this.visit.emit(this.visit.events.left(monster));
    return 'explore';
  }
}

export class DungeonBattlePhase extends DungeonPhase {
  actions(): Action<PhaseName>[] {
    const { foe, player, rulebook } = this.expedition;
    if (!foe) return [];
    const fighter = player.fighterAgainst(foe);
    const theirs = fighterStatsOf(foe);
    const detail = `to win; die+${powerOf(fighter.stats)} v die+${powerOf(theirs)}`;
    const chance = rulebook.battleChance(fighter.stats, theirs);
    return [
      {
        choice: { id: 'fight', label: 'Fight', hotkey: 'f', detail, chance },
        take: () => this.fight(fighter, foe),
      },
    ];
  }

  private fight(fighter: Creature, foe: RoomMonster): PhaseName | 'over' {
    const { visit } = this;
    while (!fighter.isDefeated && !foe.isDefeated) {
      visit.emit(visit.events.round(fightRound(fighter, foe, this.luck), fighter, foe));
    }
    visit.emit(visit.events.battleEnded(fighter, foe, foe.breed.stats.kind));
    if (fighter.isDefeated) return 'over';
    this.expedition.dismiss(foe);
    return foe.concede(visit);
  }
}

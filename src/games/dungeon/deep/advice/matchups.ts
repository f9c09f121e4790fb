import { Memo, once } from '../../../../engine/memo.js';
import type { BossRow } from '../content/shape.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { Member, Rank } from '../schema.js';
import { keyOf, playOut, rested, stageBattle, usualMember } from './rehearsal.js';
import { averageOf, sumOf, worthOf } from './worth.js';

type FormId = Pick<Member, 'kind' | 'rank'>;

const EVOLVED: readonly Rank[] = [1, 2];

/** The share of a monster's worth that hangs on the boss. The rest is for the battles on the way. */
const FOR_THE_BOSS = 0.7;
/** A party that wins is taken to have spent at least this share of its health. */
const LEAST_SPENT = 0.25;
/** A form or a kind stands out if it is rated this many times better or worse than usual. */
const REMARKABLE = 1.25;

/**
 * What each form is worth against one boss, where 1 is just what its health and power suggest. It rehearses
 * the battle with each, so moves count, and so does whatever the boss does about them.
 */
export class Matchups {
  private readonly kinds: readonly string[];
  private readonly factors = new Memo<number>(100);
  private readonly damages = new Memo<number>(1000);

  /** With no `boss` announced there is nothing to prepare for, and every factor is 1. */
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly boss: BossRow | undefined,
    /** What the party is taken to hold in the rehearsals. */
    private readonly relics: readonly string[] = [],
  ) {
    this.kinds = Object.keys(rulebook.content.kinds);
  }

  factorOf({ kind, rank }: FormId): number {
    const { boss } = this;
    if (!boss) return 1;
    return this.factors.get(`${kind} ${rank}`, () => {
      // Those that have evolved are compared across ranks, since a boss may be the reason to hold out.
      const peers = this.formsOf(rank === 0 ? [rank] : EVOLVED);
      const usual = averageOf(peers, (form) => this.damageForWorth(form, boss));
      if (usual === 0) return 1;
      return 1 - FOR_THE_BOSS + (FOR_THE_BOSS * this.damageForWorth({ kind, rank }, boss)) / usual;
    });
  }

  /** The evolved forms that do well against the boss. */
  readonly favourites = once(() => this.formsOf(EVOLVED).filter((form) => this.isFavourite(form)));

  isFavourite(form: FormId): boolean {
    return form.rank > 0 && this.factorOf(form) > REMARKABLE;
  }

  doesWell(kind: string): boolean {
    return this.standingOf(kind) > REMARKABLE;
  }

  doesBadly(kind: string): boolean {
    return this.standingOf(kind) < 1 / REMARKABLE;
  }

  /** A sentence for a hint about a kind that does well or badly. */
  remarkOn(kind: string): string {
    return `The hint estimates that its kind does ${this.doesWell(kind) ? 'well' : 'badly'} against ${this.boss?.name}.`;
  }

  private formsOf(ranks: readonly Rank[]): FormId[] {
    return ranks.flatMap((rank) => this.kinds.map((kind) => ({ kind, rank })));
  }

  /** How a kind's evolved forms compare with those of the average kind. */
  private standingOf(kind: string): number {
    const promise = (id: string) => sumOf(EVOLVED, (rank) => this.factorOf({ kind: id, rank }));
    return promise(kind) / averageOf(this.kinds, promise);
  }

  /** It is tried beside each kind in turn, since a healer or a guard shows nothing by itself. */
  private damageForWorth({ kind, rank }: FormId, boss: BossRow): number {
    const { rulebook } = this;
    const member = usualMember(rulebook, kind, rank);
    const added = averageOf(this.kinds, (other) => {
      const escort = usualMember(rulebook, other, 1);
      return this.damageBy([escort, member], boss) - this.damageBy([escort], boss);
    });
    return Math.max(0, added) / worthOf(new Party(rulebook, rested(rulebook, [member])).front);
  }

  /** What a party deals before it falls. One that wins is credited with what its spare health would have dealt. */
  private damageBy(members: readonly Member[], boss: BossRow): number {
    return this.damages.get(keyOf(boss.id, members), () => {
      const { rulebook } = this;
      const battle = stageBattle(rulebook, rested(rulebook, members, this.relics), boss.id);
      const { foe, party } = battle;
      let dealt = 0;
      // A boss that heals would otherwise hide how near the party came.
      playOut(rulebook, battle, () => {
        dealt = Math.max(dealt, foe.maxHealth * (foe.breed.lives - foe.livesLeft + 1) - foe.health);
      });
      const spent =
        sumOf(party.members, ({ wounds }) => wounds) / sumOf(party.members, ({ maxHealth }) => maxHealth);
      return dealt / Math.max(LEAST_SPENT, spent);
    });
  }
}

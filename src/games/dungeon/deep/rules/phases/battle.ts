import { required } from '../../../../../engine/errors.js';
import { type Action, offer, type Phase } from '../../../../../engine/phase.js';
import { capitalised, counted, listed } from '../../../../../engine/words.js';
import type { Gain } from '../../content/shape.js';
import type { Next, PhaseName } from '../../schema.js';
import { choiceFor, FIGHT, type PartyBattle, type Play } from '../battle.js';
import type { Companion } from '../companion.js';
import type { Descent } from '../descent.js';
import { describeForecast, forecastOf } from '../forecast.js';
import { BattleLog } from '../narrator.js';
import type { Octopod } from '../octopod.js';

export class DeepDungeonBattlePhase implements Phase<PhaseName> {
  constructor(private readonly descent: Descent) {}

  actions(): Action<PhaseName>[] {
    const battle = required(this.descent.battle, 'battle');
    const action = (play: Play, label: string, hotkey: string, refusal?: string): Action<PhaseName> => {
      const choice = { id: choiceFor(play), label, hotkey };
      return offer(
        refusal ? choice : { ...choice, detail: describeForecast(forecastOf(battle, play)) },
        refusal,
        () => this.takeTurn(battle, play),
      );
    };
    // To flee is to dazzle the foe and walk away, which works only on one that roams.
    const octopod = this.descent.floor.octopods.find((roamer) => roamer === battle.foe);
    return [
      action(FIGHT, 'Fight', 'f'),
      ...battle.party.members.map(({ name, form, isDefeated, rest }, index) => {
        const refusal = isDefeated ? 'gone' : rest > 0 ? `ready in ${counted(rest, 'turn')}` : undefined;
        // Fight is the first row, so a move's key is also its number on the menu.
        return action(index, `${name}: ${form.move.name}`, `${index + 2}`, refusal);
      }),
      ...(octopod ? [this.fleeing(octopod)] : []),
    ];
  }

  private takeTurn(battle: PartyBattle, play: Play): Next {
    const { descent } = this;
    const { foe, party } = battle;
    const actor = battle.actorOf(play);
    descent.watchingTheOil(() => battle.takeTurn(play, new BattleLog(descent.narrator)));
    this.giveTips(battle);
    if (!battle.isOver) return 'battle';
    if (party.isWipedOut) {
      descent.victor = foe.breed.id;
      return this.end();
    }
    descent.floor.removeFoe(foe);
    return foe.concede({
      takeSpoils: (food) => this.takeSpoils(battle, actor, food),
      takeReward: (farewell, reward) => this.takeReward(battle, actor, farewell, reward),
      escape: (ending) => this.escape(ending),
    });
  }

  private giveTips({ foe, party, isOver }: PartyBattle): void {
    const { rulebook, narrator, boss } = this.descent;
    const doesBossReap = [...boss.effects, ...rulebook.handicapsOn('onBoss')].some(({ on }) => on === 'reap');
    if (doesBossReap && party.members.some(({ isDefeated }) => isDefeated))
      narrator.tip('reaping', `${capitalised(boss.name)} grows stronger for every monster that you lose.`);
    if (!isOver && foe.moves.hasComeRound)
      narrator.tip('rage', 'A foe gains 1 power each time that its moves come round.');
  }

  private takeSpoils(battle: PartyBattle, winner: Companion, food: number): Next {
    const { explorer, narrator } = this.descent;
    const oil = explorer.stat('ink');
    explorer.oil += oil;
    explorer.food += food;
    this.descent.beaten++;
    const spoils = listed([`${oil} oil`, ...(food > 0 ? [`${food} food`] : [])]);
    const growth = this.grow(winner, battle);
    narrator.say('victory', `${capitalised(battle.foe.title)} is beaten, and leaves ${spoils}.${growth}`);
    const uses = this.descent.rulebook.depth > 1 ? 'Catches and suppers' : 'Catches';
    narrator.tip('feeding', `When a monster is hurt, f feeds it. ${uses} take food too.`);
    return this.end();
  }

  private takeReward(battle: PartyBattle, winner: Companion, farewell: string, reward: Gain): Next {
    const { descent } = this;
    const gains = descent.trade.gainsIn({ gain: reward });
    const spoils = gains.length > 0 ? ` You win ${listed(gains)}.` : '';
    descent.narrator.say('victory', `${farewell}${spoils}${this.grow(winner, battle)}`);
    this.end();
    return descent.strikeDeal({ gain: reward }, battle.foe.breed.id);
  }

  /** Rewards the winning blow, and returns the words for that. */
  private grow(winner: Companion, battle: PartyBattle): string {
    if (winner.isDefeated) return '';
    const gain = winner.stat('growth', battle);
    battle.party.grow(winner, gain);
    return ` ${winner.name} grows: +${gain} health for good.`;
  }

  private fleeing(foe: Octopod): Action<PhaseName> {
    const { explorer } = this.descent;
    const { oil, dazzle } = this.descent.rulebook.content;
    const choice = {
      id: 'flee',
      label: 'Flee',
      hotkey: 'r',
      aliases: ['run'],
      detail: `burns ${oil.flare} oil; the foe heals`,
    };
    return offer(choice, explorer.oil < oil.flare ? `needs ${oil.flare} oil` : undefined, () => {
      this.descent.narrator.say(
        'fled',
        `You turn the wick up full. ${capitalised(foe.title)} heals, but is blind for ${counted(dazzle, 'step')}.`,
      );
      this.descent.watchingTheOil(() => explorer.burn(oil.flare));
      foe.dazzle(dazzle);
      return this.end();
    });
  }

  private escape(ending: string | undefined): Next {
    const { rulebook, narrator, party } = this.descent;
    const { leaving, outside, mourning } = rulebook.content.text;
    this.end();
    const names = party.members.map(({ name }) => name);
    const { fallen } = this.descent;
    narrator.say('escaped', ending ?? leaving);
    narrator.say(
      'story',
      outside ??
        `${listed(names)} ${names.length > 1 ? 'try' : 'tries'} the grass, and ${names.length > 1 ? 'have' : 'has'} no complaints.`,
    );
    if (fallen.length > 0) narrator.say('story', `${mourning}, for ${listed(fallen)}.`);
    return 'over';
  }

  private end(): Next {
    const { descent } = this;
    descent.battle = undefined;
    // Oil won from a foe may have relit the lantern.
    descent.look();
    return descent.removeFallen();
  }
}

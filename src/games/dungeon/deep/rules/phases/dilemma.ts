import { required } from '../../../../../engine/errors.js';
import { type Action, offer, type Phase } from '../../../../../engine/phase.js';
import type { PhaseName } from '../../schema.js';
import type { Descent } from '../descent.js';
import { bearsOnLeader, choiceOfOption, nextLeader } from '../trade.js';
import { changeOfLeader } from './explore.js';

export class DilemmaPhase implements Phase<PhaseName> {
  constructor(private readonly descent: Descent) {}

  actions(): Action<PhaseName>[] {
    const { descent } = this;
    const { explorer, floor, narrator, party, trade } = descent;
    const site = required(floor.things.at(explorer.position), 'dilemma here');
    const { name, options } = required(site.dilemma, 'dilemma');
    const deals = options.map((option, index) => {
      const detail = trade.describe(option);
      const choice = { id: choiceOfOption(index), label: option.label, detail };
      return offer<PhaseName>(choice, trade.refusal(option), () => {
        floor.things.remove(site);
        narrator.say('traded', option.text);
        return descent.strikeDeal(option, name);
      });
    });
    const leave = (): PhaseName => {
      narrator.say('left', `You leave ${name}, for now.`);
      return 'explore';
    };
    const actions = [...deals, { choice: { id: 'leave', label: 'Walk away', hotkey: 'l' }, take: leave }];
    if (party.members.length === 1 || !options.some(bearsOnLeader)) return actions;
    const change = changeOfLeader(descent, nextLeader(party.frontIndex, party.members.length), 'dilemma');
    return [...actions, { ...change, choice: { ...change.choice, hotkey: 'i' } }];
  }
}

import type { Session } from '../../app/session.js';
import type { Tone } from '../../engine/line.js';

export interface Headline {
  readonly title: string;
  readonly tone: Tone;
}

const RACES = {
  you: { title: 'YOU WON THE RACE', tone: 'good' },
  rival: { title: 'YOU LOST THE RACE', tone: 'bad' },
  neither: { title: 'THE RACE IS A DRAW', tone: 'warning' },
} as const;

const POOR_GRADES = ['D', 'E'];

/** In a game that is a race, reaching the finish is no victory if a rival did better, or the grade is poor. */
export function headlineOf({ ruleset, raceResult, frame }: Session, grade: string | undefined): Headline {
  const graded = grade ? `, with grade ${grade}` : '';
  if (raceResult) return { ...RACES[raceResult.winner], title: RACES[raceResult.winner].title + graded };
  if (frame.status !== 'won') return { title: `YOU LOST${graded}`, tone: 'bad' };
  return ruleset.presenter.besideRival && grade && POOR_GRADES.includes(grade)
    ? { title: `YOU GOT HOME${graded}`, tone: 'warning' }
    : { title: `YOU WON${graded}`, tone: 'good' };
}

/** Each grade, by the least share of what best play averages that earns it. */
const GRADES = [
  { share: 1.4, letter: 'A', meaning: 'well above par' },
  { share: 0.9, letter: 'B', meaning: 'up to par' },
  { share: 0.6, letter: 'C', meaning: 'a little below par' },
  { share: 0.3, letter: 'D', meaning: 'well below par' },
];
const LOWEST = { letter: 'E', meaning: 'far below par' };

/** Scores are whole, so a board that is worth less than a point is judged by the nearest whole number. */
export function gradeOf(score: number, expected: number): { letter: string; meaning: string } {
  const par = expected < 1 ? Math.round(expected) : expected;
  const share = score === par ? 1 : score / par;
  return GRADES.find((grade) => share >= grade.share) ?? LOWEST;
}

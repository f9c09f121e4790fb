import { ABOUT_WINNING } from '../../app/rivals/result.js';
import { ABOUT_PRACTICE } from '../../app/title/help.js';
import { legendOfStrip } from '../share-line.js';
import type { Reading } from './reader.js';

const REVIEW =
  'The review splits your result in two. Luck is what the dice gave you or took away. Decisions is what your choices gave up, beside the best ones.';
const SUM =
  'Where it gives a sum, "Expected" is the score that best play averages on this board. Add your luck, take off your decisions, and you have your score.';
const GRADE = 'The grade is for your decisions alone, whatever the dice did. Perfect play always gets an A.';

/** What the end screen's words and figures mean. */
export function endHelp(game: { isGraded: boolean; isRace: boolean }, isAscii: boolean): Reading {
  const paragraphs = [
    ...(game.isRace ? [ABOUT_WINNING] : []),
    `${REVIEW} ${SUM}`,
    ...(game.isGraded ? [GRADE] : []),
    ABOUT_PRACTICE,
    `Quitting gives you a result to share. Each symbol in it is a stretch of your game: ${legendOfStrip(isAscii)}.`,
  ];
  return { title: 'What it all means', hotkey: '?', lines: paragraphs.flatMap((text) => [text, '']) };
}

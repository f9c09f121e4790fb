import { art } from './portraits.js';
import type { Landmarks } from './types.js';

// A landmark has no letters, digits or round brackets, so that it can't pass for something to meet.
// Woods and fire show through it, but never in a square's second column, where small houses stand.

const MAST = art`
   -|-
   /_\
  / @ \ `;

const TALL_MAST = art`
  . - -|- - .
      /_\
     /\_/\
 _.-/  @  \-._`;

export const FANTASY_LANDMARKS: Landmarks = {
  mapmaker: {
    name: 'the village',
    tone: 'earth',
    small: ['⌂ ⌂ ⌂ ⌂', '⌂  @  ⌂'],
    large: art`
  __    _||_    __
 /__\  /____\  /__\
 |[]|  |_[]_|  |[]|
   /\     @    /\
   []          []`,
  },
  healer: {
    name: 'the ditch',
    tone: 'metal',
    small: [String.raw`\__ @ __/`],
    large: art`
_  /\       /\  _
 \/__\_ @ _/__\/`,
  },
  giant: {
    name: 'the hayfield',
    tone: 'earth',
    small: ['▒▒ @ ▒▒'],
    large: art`
 ,▒▒,       ,▒▒,
▒▒▒▒▒▒  @  ▒▒▒▒▒▒
 " " " " " " " "`,
  },
  duellist: {
    name: 'the bridge',
    tone: 'water',
    small: art`
═══ @ ═══
~/\~/\~/\ `,
    large: art`
 _|_|_|_   _|_|_|_
═══════  @  ═══════
 |/"""\|/"\|/"""\|
~|~~~~~|~~~|~~~~~|~`,
  },
  flier: {
    name: 'the ash heap',
    tone: 'faint',
    small: ['▒▓▓ @ ▓▓▒'],
    large: art`
     ~   ~
   .▒▒▓▓▓▒▒.
.▒▒▓▓  @  ▓▓▒▒.`,
  },
  sleeper: {
    name: 'the hill',
    tone: 'leaf',
    small: art`
 _.---._
/   @   \ `,
    large: art`
     _.-"""-._
  .-'         '-.
_/       @       \_`,
  },
};

export const SPACE_LANDMARKS: Landmarks = {
  mapmaker: {
    name: 'the oxygen farm',
    tone: 'leaf',
    small: art`
╭─┬─┬─┬─╮
│♠  @  ♠│`,
    large: art`
╭─┬─┬─┬─┬─┬─┬─┬─╮
│♠│♠│♠│♠│♠│♠│♠│♠│
╰─┴─╯   @   ╰─┴─╯`,
  },
  healer: {
    name: 'the domes',
    tone: 'water',
    small: art`
.-.   .-.
[_] @ [_]`,
    large: art`
       .-"-.
 .-.  /_____\  .-.
/___\═   @   ═/___\ `,
  },
  giant: {
    name: 'the depot',
    tone: 'earth',
    small: ['│_│ @ │_│'],
    large: art`
┌───┬───────┬───┐
│   │   @   │   │`,
  },
  duellist: {
    name: 'the walkway',
    tone: 'metal',
    small: ['═══ @ ═══'],
    large: art`
 ┬─┬─┬─┬─┬─┬─┬─┬─┬
═══════  @  ═══════
  /\           /\ `,
  },
  flier: {
    name: 'the launchpad',
    tone: 'fire',
    small: ['>>> @ <<<'],
    large: art`
   ┌─  ─  ─┐
>>>    @    <<<
   └─  ─  ─┘`,
  },
  sleeper: { name: 'the aerial', tone: 'metal', small: MAST, large: TALL_MAST },
};

export const ZOMBIE_LANDMARKS: Landmarks = {
  mapmaker: {
    name: 'the allotments',
    tone: 'leaf',
    small: ['⌂ """ ⌂', '⌂  @  ⌂'],
    large: art`
▄▄▄▄▄▄▄▄▄▄▄▄  ▄ ▄▄▄
 /\  """"""""  /\
 []      @     []
 """""       """""`,
  },
  veteran: {
    name: 'the school',
    tone: 'water',
    small: art`
┌──/^\──┐
│:: @ ::│`,
    large: art`
 ______/^\______
│ [] [] _ [] [] │
│_[]_   @   _[]_│`,
  },
  giant: {
    name: 'the yard',
    tone: 'earth',
    small: ['┬─┐ @ ▄▄'],
    large: art`
┬─────┐
│     ▀      ▄▄
│       @   ████`,
  },
  duellist: {
    name: 'the high street',
    tone: 'metal',
    small: ['=/= @ =/='],
    large: art`
 ____ ____ ____ ____
|_[]_|_[]_|_[]_|_[]_|
=/=/=/=/  @  /=/=/=/=`,
  },
  flier: {
    name: 'the belfry',
    tone: 'metal',
    small: art`
 /^\
 | @ |`,
    large: art`
   |
  /^\
 |___|_____
 | @ | [] [\ `,
  },
  sleeper: { name: 'the mast', tone: 'metal', small: MAST, large: TALL_MAST },
};

import { art } from './portraits.js';
import type { Landmarks } from './tale-shape.js';

// A landmark has no letters, digits or round brackets, so that it can't pass for something to meet.
// Woods, fire and marks show through it, so it repeats one bold shape, and can spare a few. Only the
// top row of a large one is a picture: it lies between two rows of squares, where nothing interrupts it.

export const FANTASY_LANDMARKS: Landmarks = {
  mapmaker: {
    name: 'the village',
    tone: 'earth',
    small: ['⌂ ⌂ ⌂ ⌂', '⌂  @  ⌂'],
    large: art`
/█\ /█\ /█\ 
⌂ ⌂  @  ⌂ ⌂`,
  },
  healer: {
    name: 'the ditch',
    tone: 'metal',
    small: ['▄▄▄ @ ▄▄▄'],
    large: art`
▄         ▄
█▄▄  @  ▄▄█`,
  },
  giant: {
    name: 'the hayfield',
    tone: 'earth',
    small: ['▒▒▒ @ ▒▒▒'],
    large: art`
▄█▄ ▄█▄ ▄█▄
▒▒▒  @  ▒▒▒`,
  },
  duellist: {
    name: 'the bridge',
    tone: 'water',
    small: ['═══ @ ═══'],
    large: art`
╔═════════╗
║ ║  @  ║ ║`,
  },
  flier: {
    name: 'the ash heap',
    tone: 'faint',
    small: ['▓▓▓ @ ▓▓▓'],
    large: art`
  ▒▒▓▓▓▒▒
▓▓▓  @  ▓▓▓`,
  },
  sleeper: {
    name: 'the hill',
    tone: 'leaf',
    small: ['███ @ ███'],
    large: art`
  ▄▄███▄▄
███  @  ███`,
  },
};

export const SPACE_LANDMARKS: Landmarks = {
  mapmaker: {
    name: 'the oxygen farm',
    tone: 'leaf',
    small: ['♠ ♠ ♠ ♠', '♠  @  ♠'],
    large: art`
╭─┬─┬─┬─┬─╮
♠ ♠  @  ♠ ♠`,
  },
  healer: {
    name: 'the domes',
    tone: 'water',
    small: ['∩ ∩ ∩ ∩', '∩  @  ∩'],
    large: art`
▄█▄ ▄█▄ ▄█▄
∩ ∩  @  ∩ ∩`,
  },
  giant: {
    name: 'the depot',
    tone: 'earth',
    small: ['■ ■ ■ ■', '■  @  ■'],
    large: art`
┌─────────┐
■ ■  @  ■ ■`,
  },
  duellist: {
    name: 'the walkway',
    tone: 'metal',
    small: ['═══ @ ═══'],
    large: art`
┬─┬─┬─┬─┬─┬
═══  @  ═══`,
  },
  flier: {
    name: 'the launchpad',
    tone: 'fire',
    small: ['>>> @ <<<'],
    large: art`
    /█\ 
>>>  @  <<<`,
  },
  sleeper: {
    name: 'the aerial',
    tone: 'metal',
    small: ['┬ ┬ ┬ ┬', '┬  @  ┬'],
    large: art`
─┼─ ─┼─ ─┼─
║ ║  @  ║ ║`,
  },
};

export const ZOMBIE_LANDMARKS: Landmarks = {
  mapmaker: {
    name: 'the allotments',
    tone: 'leaf',
    small: ['⌂ ⌂ ⌂ ⌂', '⌂  @  ⌂'],
    large: art`
/█\ """ /█\ 
⌂ ⌂  @  ⌂ ⌂`,
  },
  veteran: {
    name: 'the school',
    tone: 'water',
    small: ['███ @ ███'],
    large: art`
▄▄▄▄/█\▄▄▄▄
███  @  ███`,
  },
  giant: {
    name: 'the yard',
    tone: 'earth',
    small: ['▒▒▒ @ ▒▒▒'],
    large: art`
┬─┬─┬─┬─┬─┬
▒▒▒  @  ▒▒▒`,
  },
  duellist: {
    name: 'the high street',
    tone: 'metal',
    small: ['═══ @ ═══'],
    large: art`
▄█▄█▄█▄█▄█▄
═══  @  ═══`,
  },
  flier: {
    name: 'the belfry',
    tone: 'metal',
    small: ['▓▓▓ @ ▓▓▓'],
    large: art`
▄▄▄▄/█\▄▄▄▄
▓▓▓  @  ▓▓▓`,
  },
  sleeper: {
    name: 'the mast',
    tone: 'metal',
    small: ['┬ ┬ ┬ ┬', '┬  @  ┬'],
    large: art`
─┼─ ─┼─ ─┼─
║ ║  @  ║ ║`,
  },
};

import { type Span, type Tone, toned } from '../../../engine/line.js';
import type { FriendlyKind, MonsterKind } from '../frame.js';

export const TONES: Record<MonsterKind, Tone> = {
  bugbear: 'earth',
  platypie: 'water',
  emoo: 'leaf',
  octopod: 'magic',
  skeletor: 'bad',
};

/** Two fit side by side in a battle. */
export const PORTRAIT_WIDTH = 16;

const MONSTERS: Record<MonsterKind, string> = {
  bugbear: String.raw`
     \   /
   ()-\-/-()
   (  o o  )
  /(  (Y)  )\
   /(_____)\ `,
  platypie: String.raw`
      ) ) )
    .-'''''-.
 __/ o  # # #\
(___~~~~~~~~~~)=
    \_n____n_/`,
  emoo: String.raw`
  (__)
 <(oo)
   ||_.--.,
   (  @  @ )~
    _/'--'\_`,
  octopod: String.raw`
     .---.
    ( \ / )
    ( O O )
  _.//|^|\\._
 (_/(_| |_)\_)`,
  skeletor: String.raw`
    /^^^^^\   Y
   / .---. \  |
  | ( O O ) | |
  |  \ ^ /  |=|
  /\ |HHH| /\ |`,
};

const EVOLVED: Record<FriendlyKind, string> = {
  bugbear: String.raw`
  *\  vVVVv  /*
  ()\-------/()
 \(  \O   O/  )/
 =(   (vYv)   )=
 /(##\_____/##)\ `,
  platypie: String.raw`
  vVv  ( ( ( (
  .-''''''''-.
_/ O  #X#X#X# \/
__>~~~~~~~~~~~<#
 \_WW______WW_/\ `,
  emoo: String.raw`
\(vVv)/  /\/\/\
 <(OO)  /\/\/\/
   ||_.'--./\/
   (  @ * @ )~~
   _/|'---'|\_`,
};

const CATCHER = String.raw`
       _    .-.
     _/_\_ (###)
     (o o)  '|'
     /|=|\___|
      / \ `;

/** Five rows of even width. */
export type Portrait = readonly Span[];

function portrait(art: string, tone: Tone): Portrait {
  const [, ...rows] = art.split('\n');
  return rows.map((row) => toned(tone, row.trimEnd().padEnd(PORTRAIT_WIDTH)));
}

export function monsterPortrait(kind: MonsterKind): Portrait {
  return portrait(MONSTERS[kind], TONES[kind]);
}

export function evolvedPortrait(kind: FriendlyKind): Portrait {
  return portrait(EVOLVED[kind], TONES[kind]);
}

export function playerPortrait(): Portrait {
  return portrait(CATCHER, 'player');
}

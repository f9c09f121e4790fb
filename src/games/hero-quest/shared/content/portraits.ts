import type { Gallery } from './tale-shape.js';

/** A picture begins on the line after its opening quote. */
export const art = (text: TemplateStringsArray) => String.raw(text).split('\n').slice(1);

export const FANTASY_PORTRAITS: Gallery = {
  prowler: art`
   /\_/\_____
  <o o       \__/
   \vv/|_|--|_|`,
  darter: art`
  /\  (\_/)  /\
 /  \_(o.o)_/  \
 \/\/  "v"  \/\/`,
  brute: art`
    ^__^,,,,,,,
  \(o  o)/      )@
    (oo)||----||`,
  shell: art`
     _/#\#/#\_
  __/#\#/#\#/#\
 (o_/-|_|--|_|-'`,
  stinger: art`
     \ \/ /
  (oo)(  )=)=)=)-->
     / /\ \ `,
  giant: art`
     .-"""""-.    (@@@)
    (| -   o |)  (@@@@@)
     |  (_)  |     | |
   __\ ,---, /__   | |
  /   '-----'   \_(__)
 |  |         |___/|_|`,
  duellist: art`
       ,;;,       |
      /____\      |
      |o==o|      |
    __\_||_/__  --+--
   [ + ]|  |  \__(_)
    \_/ |__|`,
  flier: art`
  /\^/\    ^  ^    /\^/\
 / | | \  /o\/o\  / | | \
/ /\ /\ \_\ .. /_/ /\ /\ \
\/  V  \   \VV/   /  V  \/
        \_ )(() _/
          ((())) `,
  sleeper: art`
        ,,,\|/,,,,,
    ,,''           '',,
  ,'   (O)      ---    ',
 /   _________________   \
/    \/\/\/\/\/\/\/\/     \
~~|/~~\|~~~|/~~\|~~~|/~~\|~`,
};

export const SPACE_PORTRAITS: Gallery = {
  prowler: art`
   _|_ ______
  [o_o]______]
    /\  /\ /\ `,
  darter: art`
  --+--   --+--
     \[(o)]/
        '`,
  brute: art`
     | |[o o]___
  ___|_|        |
     (O)-----(O)`,
  shell: art`
    .--------.
    | o  (+) |
   /\/\----/\/\ `,
  stinger: art`
      /\__
  [>_<]   \===>*
   /||\ `,
  giant: art`
   _______________
  | PAST DUE  o o |=====.
  |_______________|     |
  |  [=========]  |   .-'-.
 _|_______________|_  |   |
(O_O_O_O_O_O_O_O_O_O)  \ /`,
  duellist: art`
       _===_
      | - - |    ______
    __|_____|__ | SIGN |
   /  \ |V| /  \| HERE |
  <====|| ||    |______|
       || ||`,
  flier: art`
  ____     /\     ____
 <____\___/oo\___/____>
   \\   | SOLD |   //
    VV   \____/   VV
          /::\
         /::::\ `,
  sleeper: art`
     ______________
    /  0 1 1 0 1   \
   /    .------.    \
  |  ==(   ()   )==  |
  |     '------'     |
 _/_/_/_/_/__\_\_\_\_\_`,
};

export const ZOMBIE_PORTRAITS: Gallery = {
  prowler: art`
    (x o)
   __\=/|
      /_\ `,
  darter: art`
   ^..^      /
   /_x/\____/
      /\   /\ `,
  brute: art`
    _(o x)_
   (  \=/  )
   W|_____|W`,
  shell: art`
    .---. ___
    |x=o||POL|
    /| |\|ICE|`,
  stinger: art`
    \(O O)/
      |0|  )))
      / \ `,
  giant: art`
      _.-^-._        ___
     /_______\      |___|
     | x   o |        |
   __|  ===  |__      |
  / |/|     |\| \____(_)
 |  |\|_____|/|___/   |`,
  duellist: art`
      .-----.
      |=x=o=|  ______
    __'-----'_|      |
 ==(_)| 114  ||POLICE|
      |______||      |
       ||  || |______|`,
  flier: art`
          |
        .-+-.
  \\   /_____\   //
   \\__( o x )__//
       /\ O /\
      /__\_/__\ `,
  sleeper: art`
    (((    |    )))
          /|\
       d(o___o)b
      /\/|ON |\/\
     /\/\|AIR|/\/\
  __/_o_o_o_o_o_o_\__`,
};

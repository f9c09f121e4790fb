# Three galleries, each with a treat at its door and something worth far more at its end.
# Small fry pay well but are few. A guardian pays only to a runner who saved the right thing for it.
game: monster-run
name: Midnight Museum
summary: 'save your best find for the guardians'

board: S .t.ss.m.w.m  .ss.k.r.tr.a  m.s.k.x.r.xx.  s.F

runBack: 2
hero: { treat: torch }

treats:
  candy: null
  pumpkin: null
  torch:
    name: torch
    symbol: t
    effects: [{ on: attack, plus: 1 }]
    tone: treasure
    portrait: |2

       [=====<| - - -
       [=====<| - - -
  whip:
    name: whip
    symbol: w
    effects: [{ on: attack, plus: 3 }]
    tone: earth
    portrait: |2
          .--.
         (    )   _.
       ===`--'---'
  ankh:
    name: ankh
    symbol: a
    effects: [{ on: attack, plus: 6 }]
    tone: magic
    portrait: |2
          .-.
         (   )
        ==`+'==
           |
           |

monsters:
  ghost: null
  werewolf: null
  vampire: null
  scarab:
    name: Scarab
    symbol: s
    power: 1
    tone: leaf
    portrait: |2
         \ /
       \_(")_/
       -( | )-
       /(_|_)\
  mummy:
    name: Mummy
    symbol: m
    power: 3
    tone: strong
    portrait: |2
         .===.
        (=o=o=)
       __\===/__
      '==|===|==~
         |=|=|
  knight:
    name: Knight
    symbol: k
    power: 4
    tone: metal
    portrait: |2
          _n_    |
         [===]   |
        __|_|__ -+-
       (_|   |_)-'
         |_|_|
  raptor:
    name: Raptor
    symbol: r
    power: 5
    tone: fire
    portrait: |2
              .--._
             / o __)
       \____/  /vv
        \_)))_/=<
          /  \_
  tyrant:
    name: T. rex
    symbol: x
    power: 7
    tone: bad
    portrait: |2
          .------._
         /  O      \
         |  \VVVVVV/
         |  /^^^^^\
          \_______/

text:
  place: The Museum
  occasion: Locked in after the school trip
  goal: Reach the door (F). A T. rex falls only to a roll with a treat behind it.
  farewell: Exit through the gift shop.
  home: |2
          /\
       __/__\__
       || || ||
       ||EXIT||
      ==========

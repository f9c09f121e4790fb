# Scarabs pay well, and each nest lies just before something fierce. Running from it, or losing to it,
# throws you back among the scarabs: the richest runner is the one who knows when to be beaten.
game: monster-run
name: Midnight Museum
summary: "the loot is behind you, so run away"

board: S .t.m.ss.r..  k.w.sss.rx.  m.k.a.ss.xx..  k.F

runBack: 5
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
  goal: Reach the door (F). Scarabs pay best, and running away gives another go.
  farewell: Exit through the gift shop.
  scenery:
    - "   [ ]    ||     |_|     ||    [ ]"
    - '  \_/   ||    [  ]    ||     (_)'
    - "    ||    (_)     ||    [ ]     ||"
  home: |2
          /\
       __/__\__
       || || ||
       ||EXIT||
      ==========

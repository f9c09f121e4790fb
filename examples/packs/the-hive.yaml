# A fixed room, so it can be learnt. The grubs by the door are safe to catch, and seldom enough.
# The moths and fireflies lie behind a wall of wasps, which has two gaps.
game: dungeon
name: The Hive
summary: "find the gaps in a wall of wasps"

map: |
  ..g..b.W..m..W.f..
  .g..g..W.b...W..m.
  ...b.....W.m...W..
  @.g..g.W...f.m.W.f
  .......W.b.....WW.
  .b..g..WW..m.f...Q
  ..g..b.W.m.....WW.
  g...b..W..f.W.m...
  ..b......W..W..f.m

catchesToEvolve: 4
hero: { health: 12 }

friendly:
  bugbear: null
  platypie: null
  emoo: null
  grub:
    name: Grub
    symbol: g
    skill: [1, 2]
    health: [6, 9]
    modifier: 3
    tone: strong
    portrait: |2

         _ _ _ _
       (_(_(_(_(")
    evolvedPortrait: |2
                vVv
       _ _ _ _ (OO)
      (_(_(_(_(_)=
      (_(_(_(_(_)
  beetle:
    name: Beetle
    symbol: b
    skill: [1, 3]
    health: [4, 6]
    modifier: 2
    tone: earth
    portrait: |2
          \ /
        \_(")_/
        -( | )-
        /(_|_)\
    evolvedPortrait: |2
        (\   /)
         \\_//
       \_(O O)_/
       =(##|##)=
       /(##|##)\
  moth:
    name: Moth
    symbol: m
    skill: [2, 4]
    health: [2, 3]
    modifier: 0
    tone: magic
    portrait: |2
        _  \ /  _
       (o\ (") /o)
        \_\| |/_/
        (_/|_|\_)
    evolvedPortrait: |2
       __ *\ /* __
      (@@\ (O) /@@)
       \@_\| |/_@/
       (o_/|_|\_o)
        *       *
  firefly:
    name: Firefly
    symbol: f
    skill: [3, 5]
    health: [1, 2]
    modifier: 0
    tone: fire
    portrait: |2
          _  _
         (_\/_)  . '
       (")====(*) -
                ' .

hostile:
  octopod: null
  wasp:
    name: Wasp
    symbol: W
    skill: [3, 4]
    health: [2, 3]
    points: 5
    tone: warning
    portrait: |2
           _  _
          (_\/_)
       (oo)(#|#|#>--
          / / \

boss:
  name: Vespa
  symbol: Q
  skill: 10
  health: 14
  modifier: 2
  tone: warning
  portrait: |2
      vVVVv  _   _
      (O O) (_\ /_)
       \v/(##|##|#)
        / /  \   \#
                  V
  text:
    he: she
    him: her
    sound: The wax hums
    scorn: She does not even look up
    fall: The hum stops, for the first time in years

text:
  place: The Hive
  waking: wakes up sticky, and very small
  leaving: crawls out into the orchard, and begins to grow
  doom: They wall you up in wax, quite neatly.

# A whole setting, an island drawn by hand, two new monsters, and a harpoon that trades safety for speed.
game: hero-quest
name: The Drowned Bell
summary: "an island, a wreck and what rang the bell"

map: |
  ~~~~~~~~~~~~~~~
  ~~^^3~~~~TT..~~
  ~~^^^.~~TTT.2.~
  ~~~^...G.TT..~~
  ~~~..T.....~~~~
  ~~G.TTT.$..G~~~
  ~~...TT......~~
  ~1~~....M..T.G~
  ~~~~~.....TT.~~
  ~~~~~~.@..~~~~~
  ~~~~~~~~~~~~4~~

hero: { gold: 6, items: [bomb] }

foes:
  gull:
    name: gull
    levels: [1, 4]
    health: [10, 16]
    attack: [8, 11]
    speed: [1, 3]
    hides: [8, 12]
    cycle: [strike, soar, dive, sprawl]
  jelly:
    name: jellyfish
    levels: [2, 6]
    health: [40, 55]
    attack: [9, 12]
    hides: [14, 20]
    cycle: [jab, jab, slam]
    effects: [{ on: feeding, plus: 8 }]
  duellist:
    gate: null # the Harpoon is meant to do as well as the Cutlass

items:
  harpoon:
    name: Harpoon
    kind: weapon
    price: 10
    after: 1
    dice: [37, 43]
    effects: [{ on: damage-taken, times: 1.25 }]
  tern:
    name: Tame Tern
    kind: gear
    price: 9
    effects: [{ on: hides, plus: 3 }]

tales:
  island:
    summary: A wreck, a crab, a drowned captain and a storm with wings
    land: Gannet Rock
    accent: water
    ground:
      open: { name: sand, glyph: ·, tone: treasure }
      high: { name: cliffs, tone: metal }
      wet: { name: shallows }
      wild: { name: kelp }
      fire: { name: the wreck }
    hide: shell
    gold: silver
    items:
      dagger: Gutting Knife
      short-sword: Cutlass
      long-sword: Whale Lance
      battle-axe: Anchor
      satchel: Sea Chest
      sandals: Sea Legs
      breastplate: Turtle Shell
      bomb: Powder Keg
      potion: Biscuit
      super-potion: Grog
      phoenix-down: Cork Vest
    intro:
      - You wake with a mouthful of beach. Somewhere under the water a bell is ringing, and up the sand your ship is on fire.
      - The cabin boy shakes you. "A crab did it! A big one. Find Mr Plumb, he saw where everyone washed up."
    people:
      mapmaker:
        name: Mr Plumb
        role: navigator
        news:
          - I should like it noted that the island was not here when I plotted the course. The crew are thus. Ask one about the crab.
          - I have marked the crab as a former hazard. The next is our late captain, who has not accepted that he is late.
          - That storm has been in the same place for three days. Storms do not nest. And yet.
          - I have taken a bearing on that bell. It is under the south reef, and it is getting shallower.
        asides: [We are not lost. We are exactly here., The kelp holds twice the teeth. I have shaded it.]
      storekeeper:
        name: Cook
        role: purser
        news:
          - Shells or silver, I boil both. For that crab you want a Sea Chest and nine Grogs. Yes, nine. It's medicinal.
          - Crab for a month! And a Cutlass in its belly. You'll want that for the captain.
          - The captain had the hold key. Whale Lance for the bird, Turtle Shell for you.
          - Take the Anchor, and the Sea Legs to swing it. And three Cork Vests. I'm not asking why, so don't tell me.
        asides: [It's crab. It's always going to be crab., Hands out of the barrel.]
      hunter:
        name: Isbel
        role: harpooner
        news:
          - Old Pincher. Can't miss it, can't hurry it. Two blows, one Grog, and again. Bring nine.
          - The captain's all barnacle now. Only a Cutlass bites. When he lunges, guard.
          - Whale Lance and Turtle Shell. Wait while she's aloft. She lands like a dropped sail.
          - It mends between slow blows. Anchor, and Sea Legs under you.
        asides: [Wind's backing., "If it faces away, you can walk off."]
      healer:
        name: Dr Sallow
        role: surgeon
        news:
          - Hold still. I prescribe nine Grogs for the crab, which is the first time that anyone has thanked me.
          - I pronounced the captain dead on Tuesday. He disagreed. Get a second opinion from a Cutlass.
          - I can't stitch what that bird leaves. Wear the Turtle Shell.
          - It will drown you three times. I advise three Cork Vests, and I advise against the whole thing.
        asides:
          ["You have all your limbs. Come back if that changes.", Sea air. Everyone says it's good for you.]
      veteran:
        name: Bosun Tarr
        role: old hand
        news:
          - Wrecked six times, and this is the best beach. The crab's to the west. Fill a Sea Chest first.
          - He was a hard captain alive, and it's not mellowed him. Cutlass, and guard the lunge.
          - Crab, captain, bird. Each of them was running from the bell, if you ask me. Nobody does.
          - Ships used to ring it to ask the way. Then one night something answered. Anchor, Sea Legs, Shell.
        asides: [This is nothing to the wreck of the Patience., Never whistle. I don't know why.]
      child:
        name: Sprat
        role: cabin boy
        news:
          - I poked the crab and I'm sorry. It's over there. It's still cross.
          - The captain waved at me! Then his hand came off. He's up north.
          - The bird's got an egg, and it ticks with lightning. I didn't poke it.
          - The bell goes when you breathe out. Listen. Now you can't stop hearing it either.
        asides: [I've named all the gulls. They're all called Keith., Are we pirates now?]
    shortages:
      1: The crab has swallowed it.
      2: The captain has the key to the hold.
      3: It is under the bird's nest.
    questions:
      hunter: There's a seal pup in my net. Bites everything. Cut it loose, or shall I pay you for it?
      healer: Half the crew have nothing left. Will you pledge them a share of what you find?
      veteran: One barrel of fish oil. Lamps along the beach to keep things off, or chum to bring them in fat?
    answers:
      free-companion: { label: Cut it loose, reply: "It bites Isbel, and falls in behind you." }
      sell-companion: { label: Take the silver, reply: The pup watches you count it. }
      pledge-share: { label: Pledge a share, reply: The surgeon slips you the clean bandages. }
      keep-share: { label: Keep it all, reply: The surgeon writes something down. }
      light-beacons: { label: Light the lamps, reply: "The beach glows, and smells terrible." }
      lay-bait: { label: Throw the chum, reply: The shallows begin to boil. }
    legacies:
      free-companion: A seal follows the raft all the way home.
      sell-companion: Isbel has a new hat. You don't look at it.
      pledge-share: Every sailor steps ashore with silver.
      keep-share: Your end of the raft rides very low.
      light-beacons: Ships still steer by the lamps of Gannet Rock.
      lay-bait: Nobody has swum there since.
    foes:
      prowler: { name: dogfish, entrance: wriggles up the sand after you. }
      darter: { name: flying fish, entrance: comes at you at eye level. }
      brute: { name: walrus, entrance: feels that this is its beach. }
      shell: { name: giant limpet, entrance: lets go of its rock for once. }
      stinger: { name: conger, entrance: pours out of a boot. }
      gull: { entrance: has seen your lunch. }
      jelly: { entrance: "drifts up, mending as it comes." }
      giant:
        name: Old Pincher
        entrance: The rock that you meant to sit on opens two eyes, on stalks. It still has your rudder.
        return: Old Pincher clicks. It remembers you.
        weakness: Too big to miss, and too big to hurry. Bring a Sea Chest and nine Grogs.
        bloodied: It drops the rudder. Now it has both claws free.
        lastWord: Old Pincher folds its legs. It had been holding its claws over where its ears would be.
      duellist:
        name: Captain Grey
        entrance: '"You are late for your watch," says the captain, and a small crab leaves by his collar.'
        return: '"Deserter," says Captain Grey, wetly.'
        weakness: Barnacles turn a knife. Bring a Cutlass, and guard when he lunges.
        bloodied: '"Better," says the captain. "Mind your feet."'
        lastWord: '"I only steered toward the bell," he says. "It sounded so like home." He goes out with the tide.'
      flier:
        name: the Stormcock
        entrance: The cloud on the cliff stands up, shakes out its rain, and looks at you with one white eye.
        return: The thunder clears its throat.
        weakness: Bring a Whale Lance and a Turtle Shell. Strike when it lands.
        bloodied: A patch of blue shows through its wing.
        lastWord: The storm comes apart in feathers. In the quiet that it was making, you can hear the bell very well.
      sleeper:
        name: the Bellringer
        entrance: The reef rises, streaming. The bell hangs from a stalk on its brow, and beneath the bell is the mouth.
        return: The bell rings once, politely.
        weakness: It mends between slow blows, and will drown you three times. Anchor, Sea Legs, Shell and three Cork Vests.
        bloodied: The bell cracks, and for a moment it doesn't sound like home at all.
        lastWord: The bell sinks, and goes on sinking.
    portraits:
      prowler: |2
              /|
         ___/_|___  /|
        <vv o     ><_|
         ^^---\|--'
      darter: |2
            \\\\
         <o)====><
            ////
      brute: |2
          .-----.____
         ( o   o )    \
          (|=^=|)_____)=<
           V   V
      shell: |2
             /\
           / /\ \
         /_/_/\_\_\
           o    o
      stinger: |2
          __    __    __
        <:__\__/  \__/  \_,
      gull: |2
         __      __
        /  \_(o>/  \
             ""
      jelly: |2
          .-""-.
         (_o__o_)
          ( )( )
          ) () (
      giant: |2
         (\/)   o   o   (\/)
          \ \   |   |   / /
           \ .-'-----'-. /
          --(   \___/   )--
          / /`---------'\ \
      duellist: |2
           __/^^^\__
             (o x)     /
            o/|#|\o___/
            o |#|o
             _/ \_
      flier: |2
         .--.    __    .--.
        (    `-.(o >.-'    )
         `-.__  (  )  __.-'
          / / `-/\/-' / /
         / /    /    / /
      sleeper: |2
               .------.
              /_\      \
               o   .----'-----.
            ______/  O         \
            \/\/\/\/\           |
        ~~~~/\/\/\/\/~~~~~~~~~~~~~
    tells:
      slam: rises to its full height
      soar: goes up into the weather
      doom: draws the whole sea back
      feed: drinks the tide
    revival: The Cork Vest bobs you back to the surface, coughing.
    death: The sea takes you back. It had only lent you to the beach.
    homecoming:
      label: Go to the raft
      scene: The raft is lashed, the sky is clear, and there is crab. Under the singing, to the south, the bell goes on.
      rest: Sail at dawn
      continue: Follow the bell
      vigil: You wade out a little way. Other ships will hear it too, and it sounds so like home.
    endings:
      hearth:
        {
          title: All hands,
          text: "Everyone comes home, and your chair at the Mermaid is never paid for again.",
        }
      road:
        {
          title: The next ship,
          text: "You are ashore for nine days. Then you see a mast, and your feet decide.",
        }
      crown: { title: Salvage rights, text: "You buy the island. It is very quiet there, but for the bell." }
      dawn:
        {
          title: Slack water,
          text: "The sun comes up on a sea with nothing to say. Far out, a ship goes safely by.",
        }
  fantasy: null
  space: null
  zombie: null

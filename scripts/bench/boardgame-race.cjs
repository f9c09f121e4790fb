// The peer of the simulation benchmark: Monster Run's rules and its greedy bot, on boardgame.io.
const [folder, board, games] = process.argv.slice(2);
process.env.NODE_ENV = 'production';
const { Client } = require(`${folder}/node_modules/boardgame.io/dist/cjs/client.js`);

const TREATS = { c: 1, p: 2 };
const POWERS = { 1: 2, 2: 4, 3: 5 };

function settle(G, back) {
  G.position = Math.max(0, G.position - back);
  G.phase = 'idle';
}

function fight({ G, random }, bonus) {
  const margin = random.D6() + bonus - POWERS[board[G.position]];
  G.score += Math.max(0, margin);
  settle(G, Math.max(0, -margin));
}

const moves = {
  roll({ G, random }) {
    G.position = Math.min(board.length - 1, G.position + random.D6());
    const tile = board[G.position];
    G.phase = tile in TREATS ? 'treat' : tile in POWERS ? 'monster' : 'idle';
  },
  take({ G }) {
    G.treat = TREATS[board[G.position]];
    settle(G, 0);
  },
  ignore: ({ G }) => settle(G, 0),
  boost(context) {
    fight(context, context.G.treat);
    context.G.treat = 0;
  },
  fight: (context) => fight(context, 0),
  run: ({ G }) => settle(G, 3),
};

function greedy({ phase, position, treat }) {
  if (phase === 'treat') return TREATS[board[position]] > treat ? 'take' : 'ignore';
  return phase === 'idle' ? 'roll' : treat > 0 ? 'boost' : 'fight';
}

const setup = () => ({ position: 0, score: 0, treat: 0, phase: 'idle' });
const endIf = ({ G }) => G.position === board.length - 1 || undefined;
let [made, points] = [0, 0];
for (let seed = 1; seed <= games; seed++) {
  const client = Client({
    game: { seed, setup, moves, endIf, disableUndo: true },
    numPlayers: 1,
    debug: false,
  });
  for (; !client.getState().ctx.gameover; made++) client.moves[greedy(client.getState().G)]();
  points += client.getState().G.score;
}
console.log(JSON.stringify({ moves: made, meanScore: points / games }));

import { Grid, sightDistance } from '../../../src/engine/grid.js';

const ROOM = new Grid(20, 10);
const skeletorSquare = (y) => ({ x: 19, y });

/** Changes the kind, strength and place of every hidden monster and the hidden exit, but not what is heard. */
export function withOtherSecrets(snapshot) {
  const { room, player } = snapshot.state;
  const isVisited = ({ x, y }) => room.visited[y][x] === '.';
  const isHeard = (square) => sightDistance(square, player) === 1;
  const exitRow = room.exitKnown ? room.exitRow : otherExitRow(room, isVisited);
  const isSkeletor = (square) => sightDistance(square, skeletorSquare(exitRow)) === 0;
  const free = ROOM.points().filter((square) => !isVisited(square) && !isSkeletor(square));
  const near = free.filter(isHeard).reverse();
  const far = free.filter((square) => !isHeard(square)).reverse();
  const hidden = room.monsters.filter((monster) => !isVisited(monster));
  const squares = hidden.map((monster) => (isHeard(monster) ? near : far).shift()).reverse();
  const changed = hidden.map(({ kind, skill, health }, index) => ({
    kind,
    skill: (skill % 3) + 1,
    health: 9 - health,
    ...squares[index],
  }));
  const monsters = [...room.monsters.filter(isVisited), ...changed];
  return { ...snapshot, state: { ...snapshot.state, room: { ...room, exitRow, monsters } } };
}

/** Any row where no warning would have come yet. */
function otherExitRow(room, isVisited) {
  const visited = ROOM.points().filter(isVisited);
  const isUnheard = (row) => visited.every((square) => sightDistance(square, skeletorSquare(row)) > 1);
  return (
    room.visited.map((_, row) => row).find((row) => row !== room.exitRow && isUnheard(row)) ?? room.exitRow
  );
}

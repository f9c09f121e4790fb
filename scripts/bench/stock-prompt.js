// The peer of the key benchmark: a stock inquirer prompt a move, under a stock boxen map.
import { readFileSync } from 'node:fs';
import boxen from 'boxen';
import inquirer from 'inquirer';

for (const [turn, map] of JSON.parse(readFileSync(process.argv[2], 'utf8')).entries()) {
  console.clear();
  console.log(boxen(map, { borderStyle: 'round' }));
  const choices = ['up', 'left', 'down', 'right'];
  await inquirer.prompt([{ type: 'select', name: 'move', message: `Turn ${turn} move`, choices }]);
}

// Has a language model play. MODEL_COMMAND is any command that reads a prompt and prints a reply.
//
//   export MODEL_COMMAND="python3 $PWD/ask.py"
//   monster-quest dungeon --bot examples/text-agent.mjs --text --move-time 60000
import { execSync } from 'node:child_process';

const TURNS_REMEMBERED = 10;

let rules = [];
let history = [];

/** @type {import('monster-quest').Bot} */
export default function agent(frame) {
  const command = process.env.MODEL_COMMAND;
  if (!command || !frame.text) throw new Error('Set MODEL_COMMAND, and add --text.');
  if (frame.help) [rules, history] = [frame.help, []];

  const open = frame.choices.filter((choice) => !choice.unavailable).map((choice) => choice.id);
  const request = `Think if you like, and then end with a line that holds only one of: ${open.join(', ')}.`;
  const prompt = [...rules, ...history.slice(-TURNS_REMEMBERED), frame.text, request].join('\n\n');
  const reply = execSync(command, { input: prompt, encoding: 'utf8' });

  // With --text an answer need not be an id: "**Go north.**" will do.
  const answer = reply.trim().split('\n').at(-1);
  history.push(`${frame.text} ${answer}`);
  return answer;
}

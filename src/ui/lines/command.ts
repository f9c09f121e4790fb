import type { RejectionCode } from '../../engine/errors.js';
import type { Frame } from '../../engine/frame.js';
import type { Presenter } from '../../engine/presenter.js';
import { listed, quoted } from '../../engine/words.js';
import { literally, type Meaning, type Request } from './literal.js';
import { Paraphrase } from './paraphrase.js';
import { causeOfRefusal } from './refusal.js';
import { undecorated } from './spelling.js';

export interface Rejection {
  readonly code: RejectionCode;
  readonly message: string;
}

export type Command =
  | { readonly kind: 'choice'; readonly id: string }
  | { readonly kind: Request }
  | ({ readonly kind: 'rejected' } & Rejection);

/** A line is obeyed only if it can mean just one thing. */
export function interpret(line: string, frame: Frame, presenter: Presenter): Command {
  const meanings = meaningsOf(line, frame, presenter);
  const [meaning] = meanings;
  if (meaning === undefined) {
    const isUnderstood = (part: string) => meaningsOf(part, frame, presenter).length > 0;
    return unknown(
      `${quoted(line)} is not a choice here.${causeOfRefusal(undecorated(line), frame, isUnderstood)}`,
    );
  }
  if (meanings.length > 1) {
    const names = meanings.map((each) => (typeof each === 'string' ? each : each.id));
    return unknown(`${quoted(line)} could mean ${listed(names, 'or')}. Say which.`);
  }
  return commandFor(meaning);
}

export function commandFor(meaning: Meaning): Command {
  if (typeof meaning === 'string') return { kind: meaning };
  if (meaning.unavailable) return { kind: 'rejected', code: 'unavailable', message: meaning.unavailable };
  return { kind: 'choice', id: meaning.id };
}

/** The literal reading comes first, so that no new synonym can change what a script does. */
function meaningsOf(line: string, frame: Frame, presenter: Presenter): readonly Meaning[] {
  const literal = literally(line, frame.choices) ?? literally(undecorated(line), frame.choices);
  return literal ? [literal] : new Paraphrase(undecorated(line), frame, presenter).meanings();
}

function unknown(message: string): Command {
  return { kind: 'rejected', code: 'unknown-choice', message };
}

import { InputError } from '../../engine/errors.js';
import { quoted, withoutControls } from '../../engine/words.js';

export const LONGEST_SLOT_NAME = 60;

const EXTENSION = '.json';
const LONGEST_FILE_NAME = 255;
/** All of ASCII but letters, digits, hyphen and underscore. */
const UNSAFE = /[^\w\u0080-\u{10ffff}-]/gu;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|(?:com|lpt)[\d\xb9\xb2\xb3])$/;

/** Throws an InputError unless `text` can name a slot. */
export function checkedSlotName(text: string): string {
  const name = text.trim().normalize();
  if (name === '') throw new InputError('The slot name is empty. Give it any text.');
  if ([...name].length > LONGEST_SLOT_NAME || Buffer.byteLength(fileNameOf(name)) > LONGEST_FILE_NAME) {
    throw new InputError(`The slot name is longer than ${LONGEST_SLOT_NAME} characters. Use a shorter one.`);
  }
  if (withoutControls(name) !== name) {
    throw new InputError(`The slot name ${quoted(name)} has a control character in it. Use plain text.`);
  }
  return name;
}

/**
 * Never a path, and valid on every platform. Names that Windows or macOS would take for the same
 * file, by letter case or by the spelling of an accent, are the same slot everywhere.
 */
export function fileNameOf(slot: string): string {
  const folded = slot.trim().normalize('NFD').toLowerCase().toUpperCase().toLowerCase().normalize();
  const stem = folded.replace(UNSAFE, escaped);
  return (WINDOWS_DEVICE.test(stem) ? stem.replace(/^./, escaped) : stem) + EXTENSION;
}

/** Undefined for a file that is no slot, such as the `._` companions that macOS leaves. */
export function slotNameOf(fileName: string): string | undefined {
  if (fileName.startsWith('.') || !fileName.endsWith(EXTENSION)) return undefined;
  const stem = fileName.slice(0, -EXTENSION.length).normalize();
  return withoutControls(
    stem.replace(/%([2-7][0-9a-f])/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))),
  );
}

function escaped(character: string): string {
  return `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
}

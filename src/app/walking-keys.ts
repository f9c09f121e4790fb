export const WALKING_KEYS = ['wasd', 'zqsd', 'vi'] as const;

/** Which letters a person walks with. */
export type WalkingKeys = (typeof WALKING_KEYS)[number];

/** The letters for up, left, down and right, and how they are spoken of. */
export const KEY_SETS: Record<WalkingKeys, { letters: string; label: string; summary: string }> = {
  wasd: { letters: 'wasd', label: 'WASD', summary: 'For QWERTY, and for keyboards that are not Latin' },
  zqsd: { letters: 'zqsd', label: 'ZQSD', summary: 'For AZERTY' },
  vi: { letters: 'khjl', label: 'HJKL', summary: 'As in vi' },
};

export function walkingKeysNamed(name: string | undefined): WalkingKeys | undefined {
  return WALKING_KEYS.find((keys) => keys === name);
}

/** A choice, with its reason left unwritten until a hint asks for it. */
export interface Advice {
  readonly choice: string;
  reason(): string;
}

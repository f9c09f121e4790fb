/** The options that games declare, such as `board`. The build writes this type from the list of games. */
export type DeclaredOptions = object;

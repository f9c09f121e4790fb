/** The options that games declare, such as `board`. In the package's types, the build spells them out. */
export type DeclaredOptions = object;

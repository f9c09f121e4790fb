/** JavaScript has no `abstract`, so the kit's abstract classes refuse for themselves. */
export function refuseIfAbstract(isMadeDirectly: boolean, name: string): void {
  if (isMadeDirectly) throw new TypeError(`${name} is abstract. Make a class that extends it.`);
}

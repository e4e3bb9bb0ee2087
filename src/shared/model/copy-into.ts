/** Fills the start of a new, larger array with the values of the one that it replaces. */
export function copyInto<Target extends { set(values: ArrayLike<number>): void }>(
  target: Target,
  values: ArrayLike<number>
): Target {
  target.set(values)
  return target
}

// AssemblyScript: one Gibbs sweep over a homophonic key. `npm run build:kernel` compiles it.
// src/shared/search/gibbs.ts lays out the memory, and says what each array holds.

/** A row has a byte for each of 32 letters: two vectors. */
const ROW_SHIFT = 5
const ROW_SIZE = 1 << ROW_SHIFT
/** Sums are kept in 16-bit lanes, which hold this many places. */
const MAX_SUMMED_PLACES = 256
const FORBIDDEN_COST = 1 << 24

function integerAt(array: usize, index: i32): i32 {
  return load<i32>(array + ((<usize>index) << 2))
}

function addTo(array: usize, index: i32, amount: i32): void {
  store<i32>(array + ((<usize>index) << 2), integerAt(array, index) + amount)
}

/** Half of each of four rows, added with saturation. */
function addHalves(first: usize, second: usize, third: usize, fourth: usize, offset: usize): v128 {
  return i8x16.add_sat_u(
    i8x16.add_sat_u(v128.load(first + offset), v128.load(second + offset)),
    i8x16.add_sat_u(v128.load(third + offset), v128.load(fourth + offset))
  )
}

/**
 * Stores, for each letter, half the cost of the grams around some places if they held that letter.
 * Where a gram holds two of the places, the other is taken to keep its old letter.
 */
function sumRows(
  rows: usize,
  radix: i32,
  digits: usize,
  places: usize,
  count: i32,
  sums: usize
): void {
  const square = radix * radix
  let lowest = i16x8.splat(0)
  let low = lowest
  let high = lowest
  let highest = lowest
  for (let index = 0; index < count; index++) {
    const at = digits + integerAt(places, index)
    const previous: i32 = load<u8>(at - 1)
    const next: i32 = load<u8>(at + 1)
    const before = <i32>load<u8>(at - 2) * radix + previous
    const after = next * radix + <i32>load<u8>(at + 2)
    const asLast = rows + ((<i32>load<u8>(at - 3) * square + before) << ROW_SHIFT)
    const asThird = rows + (((square + before) * radix + next) << ROW_SHIFT)
    const asSecond = rows + (((2 * radix + previous) * square + after) << ROW_SHIFT)
    const asFirst = rows + (((3 * square + after) * radix + <i32>load<u8>(at + 3)) << ROW_SHIFT)
    const front = addHalves(asLast, asThird, asSecond, asFirst, 0)
    const back = addHalves(asLast, asThird, asSecond, asFirst, 16)
    lowest = i16x8.add(lowest, i16x8.extend_low_i8x16_u(front))
    low = i16x8.add(low, i16x8.extend_high_i8x16_u(front))
    high = i16x8.add(high, i16x8.extend_low_i8x16_u(back))
    highest = i16x8.add(highest, i16x8.extend_high_i8x16_u(back))
  }
  v128.store(sums, lowest)
  v128.store(sums, low, 16)
  v128.store(sums, high, 32)
  v128.store(sums, highest, 48)
}

/** Redraws each slot once, and returns how many changed. `heat` is the temperature out of 16. */
export function sweep(
  rows: usize,
  radix: i32,
  noise: usize,
  noiseMask: i32,
  sums: usize,
  key: usize,
  digits: usize,
  placeStarts: usize,
  places: usize,
  letterCounts: usize,
  countCosts: usize,
  extraCosts: usize,
  slotCount: i32,
  letterCount: i32,
  heat: i32,
  seed: u32
): i32 {
  let changes = 0
  for (let slot = 0; slot < slotCount; slot++) {
    const ownPlaces = places + ((<usize>integerAt(placeStarts, slot)) << 2)
    const count = integerAt(placeStarts, slot + 1) - integerAt(placeStarts, slot)
    const summed = min(count, MAX_SUMMED_PLACES)
    const weight = (count << 4) / summed
    const old: i32 = load<u8>(digits + integerAt(ownPlaces, 0))
    sumRows(rows, radix, digits, ownPlaces, summed, sums)
    addTo(letterCounts, old, -count)

    seed = seed * 1664525 + 1013904223
    const draw = (<i32>(seed >> 16)) & noiseMask
    // A cost with its letter in the low bits, so that the least gives both.
    let least = i32.MAX_VALUE
    for (let letter = 0; letter < letterCount; letter++) {
      const others = integerAt(letterCounts, letter)
      const cost =
        ((<i32>load<u16>(sums + (letter << 1)) * weight) >> 3) +
        integerAt(countCosts, others + count) -
        integerAt(countCosts, others) +
        ((integerAt(noise, draw + letter) * heat) >> 8) +
        integerAt(extraCosts, slot * ROW_SIZE + letter)
      least = min(least, (cost << ROW_SHIFT) | letter)
    }
    const drawn = least >> ROW_SHIFT < FORBIDDEN_COST / 2 ? least & (ROW_SIZE - 1) : old
    addTo(letterCounts, drawn, count)
    if (drawn === old) continue
    store<u8>(key + slot, drawn)
    for (let index = 0; index < count; index++)
      store<u8>(digits + integerAt(ownPlaces, index), drawn)
    changes++
  }
  return changes
}

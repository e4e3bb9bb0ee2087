import { NO_TOKEN } from './tokens'

// A node is the offset of its three fields. Its children lie together, in the order of their letters.
export const NODE_SIZE = 3
const CHILD_LETTERS = 0
/** The first child, above a byte for the cost of all the words below the node. */
const FIRST_CHILD_AND_COST = 1
const NODE_TOKEN = 2

export const NO_NODE = -1
export const WORD_ROOT = 0
/** The root of what follows an apostrophe. */
export const CLITIC_ROOT = NODE_SIZE

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}

/** The known words, as a trie. */
export class Lexicon {
  constructor(private readonly nodes: Int32Array) {}

  /** The letters that lead on from a node, a bit each. */
  childLetters(node: number): number {
    return this.nodes[node + CHILD_LETTERS]
  }

  firstChild(node: number): number {
    return this.nodes[node + FIRST_CHILD_AND_COST] >>> 8
  }

  child(node: number, letter: number): number {
    const letters = this.nodes[node + CHILD_LETTERS]
    if (((letters >>> letter) & 1) === 0) return NO_NODE
    const earlier = bitCount(letters & ~(-1 << letter))
    return this.firstChild(node) + earlier * NODE_SIZE
  }

  /** The cost that a word starts with this node's letters. */
  prefixCost(node: number): number {
    return this.nodes[node + FIRST_CHILD_AND_COST] & 0xff
  }

  token(node: number): number {
    return node === NO_NODE ? NO_TOKEN : this.nodes[node + NODE_TOKEN]
  }

  /** The node that some letters lead to. */
  walk(root: number, letters: Uint8Array, start: number, end: number): number {
    let node = root
    for (let at = start; at < end && node !== NO_NODE; at++) node = this.child(node, letters[at])
    return node
  }
}

import { bitsToCost, IMPOSSIBLE } from '../../model/language/cost'
import type { GramTable } from '../../model/language/gram-table'
import type { Finding } from '../../sampling/chain-state'
import type { Key } from '../../scoring/problem'

/** Under 4-grams a letter of language costs about 3 bits, and one of noise 7 or more. */
const LETTER_COST = bitsToCost(4.4)
/** Lets a text open with a name. */
const SLACK_COST = bitsToCost(16)
const KEPT_KEYS = 50

/** Gives up on a reading as soon as its start is too dear for language, and keeps the best keys. */
export class Sieve {
  /** The code length of the keyword that is being tried. */
  keywordCost = 0
  private kept: Finding[] = []
  private worstKept = IMPOSSIBLE

  constructor(
    readonly grams: GramTable,
    private readonly size = KEPT_KEYS
  ) {}

  /** The most that this many letters may cost. A kernel that deciphers as it scores asks this. */
  limit(length: number): number {
    return SLACK_COST + LETTER_COST * length
  }

  /** Whether `offer` would keep a key, for those that are dear to make. */
  wants(textCost: number): boolean {
    return textCost + this.keywordCost < this.worstKept
  }

  /** Keeps a copy of a key if it is among the best. @param textCost Without the keyword's own. */
  offer(key: Key, textCost: number): void {
    if (!this.wants(textCost)) return
    this.kept.push({ key: key.slice(), cost: textCost + this.keywordCost })
    if (this.kept.length === 2 * this.size) this.worstKept = this.best()[this.size - 1].cost
  }

  /** Best first. */
  best(): Finding[] {
    return (this.kept = this.kept.sort((a, b) => a.cost - b.cost).slice(0, this.size))
  }
}

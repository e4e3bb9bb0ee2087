import { SOLE_VARIANT, type Tier } from '../../ciphers/family'
import { FAMILIES, type Kind } from '../../ciphers/kinds'
import { InputError } from '../../input-error'
import { Random } from '../../random'
import type { Key } from '../../scoring/problem'
import { parseClues } from '../../text/clues'
import { flagsIn } from '../../text/flags'
import type { Span } from '../../text/spans'
import type { Question } from '../question'
import { chanceOf, LEAST_CHANCE } from '../triage/triage'
import { keySpaceOf } from '../workers/key-spaces'
import type { Job } from '../workers/worker'
import { constrainPositions, constrainSlots, withPins, type Pins } from './constrain'
import type { Hypothesis } from './hypothesis'
import { Objections } from './objections'
import type { PlainModel } from './plain-model'
import type { PlainModels } from './plain-models'
import { pose, type Posed } from './pose'
import { specimenOf, type Specimen } from './specimen'
import { admits, Specimens } from './specimens'
import { givesEachSymbolALetter, pinsPhrase, withPhrases } from './with-phrases'

/** Most puzzles in the letters a–z are in English, so another language must explain a text by this much better. */
const OTHER_LANGUAGE_BITS = 10
/** As a last resort, a family is tried in its likeliest variants only. */
const LAST_RESORT_VARIANTS = 2
/** A family that reads by position needs the whole text, and has a key entry for each letter. */
export const MAX_POSITIONS = 30_000

const CONSTRAINERS = { slot: constrainSlots, position: constrainPositions }

let jobCount = 0

/** What a hypothesis is before its clues. */
type Premise = Pick<Hypothesis, 'specimen' | 'model' | 'variant' | 'posed'> & { kind: Kind }

/** Comes up with the hypotheses that a span allows, the likeliest first, and each only when asked. */
export class Proposer {
  private readonly objections = new Objections()
  private readonly kinds: readonly Kind[]
  private readonly specimens: Specimens
  private readonly wholes = new Map<Specimen, Specimen>()
  private favouriteRank = 0

  constructor(
    span: Span,
    private readonly question: Omit<Question, 'text'>,
    private readonly models: PlainModels,
    private readonly isWatched = false
  ) {
    const { settings } = question
    const { first } = models
    this.kinds = settings.kind === 'auto' ? first.kinds : [settings.kind]
    if (!first.kinds.includes(this.kinds[0])) {
      throw new InputError('A transition matrix alone solves only simple substitution.')
    }
    this.specimens = new Specimens(span, settings, this.kinds, first, this.objections)
  }

  /**
   * The hypotheses of one tier. The first has the likeliest split that any kind can read, in the
   * likeliest language, and each departure from that puts a hypothesis one tier later.
   * @param wants If given, only the hypotheses about the splits and languages that it picks.
   */
  tier(tier: Tier, wants?: (specimen: Specimen, id: string) => boolean): Hypothesis[] {
    const { ids, first } = this.models
    if (tier > first.lastTier) return []
    const hypotheses: Hypothesis[] = []
    for (let rank = 0; tier > 0 || hypotheses.length === 0; rank++) {
      const specimens = this.specimens.ofRank(rank)
      if (!specimens) break
      if (tier === 0) this.favouriteRank = rank
      for (const id of tier === 0 || tier === 3 ? [ids[0]] : ids) {
        const demotion = (rank === this.favouriteRank ? 0 : 1) + (id === ids[0] ? 0 : 1)
        if (demotion > tier) continue
        const wanted = specimens.filter((each) => wants?.(each, id) ?? true)
        hypotheses.push(...wanted.flatMap((each) => this.about(each, id, tier, demotion)))
      }
    }
    return hypotheses
  }

  /** The part of the second tier that departs in its language. It reads no further split. */
  inOtherLanguages(): Hypothesis[] {
    const specimens = this.specimens.ofRank(this.favouriteRank) ?? []
    return this.models.ids
      .slice(1)
      .flatMap((id) => specimens.flatMap((each) => this.about(each, id, 1, 1)))
  }

  /** The same split, kind and language as an earlier hypothesis, under this question's clues. */
  again(earlier: Hypothesis): Hypothesis | undefined {
    const { kind } = earlier.job
    const same = this.objections.attempt(() => this.withClues({ ...earlier, kind }))
    return same ?? (this.pinsPhrases(earlier.specimen) ? this.phrased(earlier) : undefined)
  }

  /**
   * A hypothesis that gives each symbol a letter, but under the kind that allows phrases too.
   * @param key If given, only where that key calls for them.
   */
  phrased(earlier: Hypothesis, key?: Key): Hypothesis | undefined {
    const { model, job } = earlier
    const kind = this.kinds.find((each) => FAMILIES[each].phrasing)
    if (!kind || !model.language || !givesEachSymbolALetter(earlier)) return undefined
    const family = FAMILIES[kind]
    if (!family.spaces.includes(job.problem.spaces)) return undefined
    if (key && !family.phrasing?.isCalledFor(job.problem, model.language, key)) return undefined
    const variant = model.variants(family, job.problem, true).at(0)
    return variant && this.objections.attempt(() => this.withClues({ ...earlier, variant, kind }))
  }

  /** A hypothesis with phrases, and now with any rarer words that would suit a key of it. */
  withRarerWords(earlier: Hypothesis, key: Key): Hypothesis | undefined {
    const { model, job } = earlier
    const { phrasing } = FAMILIES[job.kind]
    if (!phrasing || !model.language) return undefined
    const words = phrasing.rarerWords(job.problem, model.language, key)
    if (words.length === 0) return undefined
    const wider = withPhrases(model, phrasing, [], words)
    return this.objections.attempt(() =>
      this.withClues({ ...earlier, model: wider, kind: job.kind })
    )
  }

  /** The same again, but searched on another excerpt. */
  onSpecimen(hypothesis: Hypothesis, specimen: Specimen): Hypothesis {
    const { model, variant, job } = hypothesis
    const posed = pose(specimen, model, variant)
    const problem = { ...job.problem, cells: posed.problem.cells }
    return {
      ...hypothesis,
      specimen,
      posed,
      ...this.withSpace({ ...job, id: jobCount++, problem })
    }
  }

  /** The hypothesis with further pins, unless no key obeys them. */
  narrowed(hypothesis: Hypothesis, pins: Pins): Hypothesis | undefined {
    const { job } = hypothesis
    const narrower = { ...job, id: jobCount++, problem: withPins(job.problem, pins) }
    return this.objections.attempt(() => ({ ...hypothesis, ...this.withSpace(narrower) }))
  }

  /** The error to give when there is no hypothesis at all. */
  refusal(): InputError {
    const { kind } = this.question.settings
    if (this.objections.first) return this.objections.first
    const symbolCount = this.specimens.ofRank(0)?.[0].ciphertext.symbols.length
    if (symbolCount === undefined) return new InputError('The text has no symbols to decipher.')
    const family = kind === 'auto' ? undefined : FAMILIES[kind]
    if (family?.needs) return new InputError(`${family.name} needs ${family.needs}.`)
    const cipher = family?.name ?? 'any cipher over this alphabet'
    return new InputError(`The text's ${symbolCount} distinct symbols do not fit ${cipher}.`)
  }

  private about(excerpt: Specimen, id: string, tier: Tier, demotion: number): Hypothesis[] {
    const model = this.models.get(id)
    if (excerpt.origin.isFarFetched && (tier !== 2 || demotion > 1)) return []
    const isChosen = this.kinds.length === 1
    const poses = new Map<Specimen, Posed>()
    const plainly = (specimen: Specimen): Posed => {
      const posed = poses.get(specimen) ?? pose(specimen, model, SOLE_VARIANT)
      poses.set(specimen, posed)
      return posed
    }
    return this.kinds.flatMap((kind) => {
      const family = FAMILIES[kind]
      if (!family.spaces.includes(excerpt.ciphertext.split.spaces)) return []
      if (!admits(excerpt, kind)) return []
      // The least likely kinds are tried only on the likeliest split or language.
      if (demotion > 1 && family.priorBits > 0) return []
      const isAskedFor = isChosen || (family.phrasing !== undefined && this.pinsPhrases(excerpt))
      // An unlikely kind still gets its small share of the long search.
      const isScreened = (tier === 1 || tier === 2) && !isAskedFor
      if (isScreened && chanceOf(kind, excerpt.ciphertext) < LEAST_CHANCE) return []
      const ownTier = isAskedFor ? 0 : model.tier(family, plainly(excerpt).problem)
      // The long search is for the likeliest language, and no departure leads into it.
      const isDue = tier === 3 ? ownTier === 3 : ownTier + demotion === tier
      if (excerpt.origin.isFarFetched ? ownTier > 1 : !isDue) return []
      const specimen = family.readsBy === 'slot' ? excerpt : this.whole(excerpt, kind)
      if (!specimen) return []
      // A flag with no prose in it gives a search nothing to climb on, so every key must be tried.
      if (!family.pinsThatSettle && plainly(specimen).problem.cells.every((cell) => cell < 0))
        return []
      return model
        .variants(family, plainly(specimen).problem, isAskedFor)
        .slice(0, tier === 2 ? LAST_RESORT_VARIANTS : undefined)
        .flatMap((variant) => {
          const posed =
            variant === SOLE_VARIANT ? plainly(specimen) : pose(specimen, model, variant)
          const premise = { specimen, model, variant, posed, kind }
          return this.objections.attempt(() => this.withClues(premise)) ?? []
        })
    })
  }

  private whole(excerpt: Specimen, kind: Kind): Specimen | undefined {
    const { ciphertext, excerptLength } = excerpt
    const { length } = ciphertext.sequence
    if (ciphertext.split.holes) return undefined
    if (length > MAX_POSITIONS) {
      if (this.kinds.length > 1) return undefined
      const limit = MAX_POSITIONS.toLocaleString('en')
      throw new InputError(`${FAMILIES[kind].name} has a limit of ${limit} symbols.`)
    }
    if (excerptLength === length && flagsIn(ciphertext.text).length === 0) return excerpt
    const whole = this.wholes.get(excerpt) ?? {
      ...specimenOf(excerpt, [{ start: 0, end: length }]),
      isLiteral: true
    }
    this.wholes.set(excerpt, whole)
    return whole
  }

  private pinsPhrases({ ciphertext }: Specimen): boolean {
    const { clues = [] } = this.question
    const parsed = this.objections.attempt(() => parseClues(clues, ciphertext))
    return pinsPhrase(parsed ?? [], ciphertext.split)
  }

  private withClues(premise: Premise): Hypothesis {
    const { specimen, variant, kind } = premise
    const { settings, clues: given = [], crib = '' } = this.question
    const { noSelf, seed, method, steps, chains } = settings
    const { sharesLetters, readsBy, phrasing, priorBits: kindBits } = FAMILIES[kind]
    const clues = parseClues(given, specimen.ciphertext)
    const model = phrasing ? withPhrases(premise.model, phrasing, clues) : premise.model
    const posed = phrasing ? pose(specimen, model, variant) : premise.posed
    const { problem, pins } = CONSTRAINERS[readsBy](posed, model.side, {
      clues,
      crib,
      sharesLetters,
      noSelf
    })
    // One watched chain is the textbook's single run.
    const classic =
      method === 'classic' ? { steps, once: this.isWatched && chains === 1 } : undefined
    const job = { id: jobCount++, kind, problem, model: model.source, classic, seed }
    const priorBits = specimen.origin.bits + kindBits + variant.priorBits + this.languageBits(model)
    return { specimen, model, variant, posed, pins, priorBits, ...this.withSpace(job) }
  }

  private languageBits({ id }: PlainModel): number {
    return id === this.models.ids[0] ? 0 : OTHER_LANGUAGE_BITS
  }

  private withSpace(job: Job): Pick<Hypothesis, 'job' | 'space'> {
    const space = keySpaceOf(job, this.models.source)
    if (job.problem.allowed.includes(0) && !space.complete(undefined, new Random(0))) {
      throw new InputError(`No key for ${FAMILIES[job.kind].name} obeys all the clues.`)
    }
    return { job, space }
  }
}

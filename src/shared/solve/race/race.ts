import { FAMILIES } from '../../ciphers/kinds'
import { InputError } from '../../input-error'
import type { Clue } from '../../text/clues'
import type { Span } from '../../text/spans'
import type { Ciphertext } from '../../text/split'
import { isLanguage } from '../answer/verdict'
import { checkCrib } from '../hypotheses/crib'
import type { Hypothesis } from '../hypotheses/hypothesis'
import type { PlainModels } from '../hypotheses/plain-models'
import { Proposer } from '../hypotheses/proposer'
import { sharedKey } from '../hypotheses/shared-key'
import type { Specimen } from '../hypotheses/specimen'
import type { Question } from '../question'
import { mayBeOneAlphabet } from '../triage/triage'
import type { Contender } from './contender'
import { entrant, FAVOURITE_WORK, FIRST_HEAT_WORK, heat, narrow, type Rounds } from './heats'
import { lastingOf, LongSearch, type Activity } from './long-search'
import { secondOpinion } from './second-opinion'
import { withHolesFilled } from './fill-in'
import { OtherLanguages } from './other-languages'
import { PhraseTrials } from './phrase-trials'
import { placeCrib } from './place-crib'
import type { Purse } from './purse'
import { leaderOf, ranked } from './standings'
import {
  isConvincing,
  isDecisive,
  isFluent,
  isSettled,
  leavesNoRoom,
  WORK_PER_MS
} from './stopping'

const SECOND_CHANCE_WORK = 8 * WORK_PER_MS
const MAX_SEEDED = 4
/** Clues that cost the earlier winner more than this may have another explanation. */
const JUMP_BITS = 3
/** A crib that costs the winner that much is tried under this many hypotheses in all. */
const MAX_CRIBBED = 4

export interface RaceOptions {
  /** The race on the same span without the clues. Its winner goes first. */
  readonly free?: Race
  /** What it shares with the other races on its paste. */
  readonly purse?: Purse
  /** Whether its clues are the paste's own hints. They are taken for true of the earlier winner. */
  readonly isHinted?: boolean
  /** Whether the chains should start from noise, and reach the answer by steps that can be seen. */
  readonly watch?: boolean
  /** The chains that were being watched when the clues changed. They go on from where they stand. */
  readonly watched?: Contender
}

/**
 * Gaps that fit a language's words are no part of a cipher that works on letters alone. A loose
 * key can make anything fit, so it must also pay for itself.
 */
function fitsItsGaps(contender: Contender): boolean {
  const { kind, problem } = contender.hypothesis.job
  const isEarned = !FAMILIES[kind].sharesLetters || isLanguage(contender)
  return problem.spaces === 'words' && isFluent(contender) && isEarned
}

/** Picks what shares a hypothesis's split or its language. */
function akinTo({ specimen, model }: Hypothesis): (other: Specimen, id: string) => boolean {
  return (other, id) => other.ciphertext === specimen.ciphertext || id === model.id
}

/** Decides which hypothesis about one span gets the work, by total code length, and when to stop. */
export class Race {
  /** Set once the winner is known, and its chains are the ones that the user asked for. */
  winner?: Contender
  private readonly proposer: Proposer
  private readonly field: Contender[] = []
  private readonly otherLanguages: OtherLanguages
  /** The free race's winner, under the clues. */
  private readonly heir?: Contender
  private hasGlanced = false
  private shortlisted?: Contender
  private longSearch?: LongSearch
  /** Whether the user left only one hypothesis to search. */
  private readonly isSpecified: boolean

  /** Throws an InputError if the text, the settings or the clues allow no search. */
  constructor(
    readonly span: Span,
    private readonly question: Omit<Question, 'text'>,
    private readonly models: PlainModels,
    private readonly options: RaceOptions = {}
  ) {
    options.purse?.payForReading(span.text.length)
    this.proposer = new Proposer(span, question, models, options.watch)
    this.otherLanguages = new OtherLanguages(this.proposer)
    const earlier = options.free?.leader
    const again = earlier && this.proposer.again(earlier.hypothesis)
    this.heir = again && entrant(again, earlier.best?.key)
    if (this.heir) this.field.push(this.heir)
    else if (this.enterFavourites().length === 0) throw this.proposer.refusal()
    const { kind, language } = question.settings
    this.isSpecified = kind !== 'auto' && language !== 'auto' && this.field.length === 1
  }

  /** The contender to show. A watched race shows none until its winner is known. */
  get leader(): Contender | undefined {
    return this.winner ?? (this.options.watch ? undefined : leaderOf(this.field))
  }

  /** The winner without the clues, by which a pin is seen to be wrong. */
  get rival(): Contender | undefined {
    return this.options.free?.winner
  }

  /** What its long search is doing, while there is one. */
  get activity(): Activity | undefined {
    return this.longSearch?.activity
  }

  /** The span under its likeliest split. */
  get ciphertext(): Ciphertext {
    return this.field[0].hypothesis.specimen.ciphertext
  }

  /** Brings the periodic hypotheses forward from the next tier. */
  enterPeriodic(): void {
    const [{ hypothesis: like }] = this.field
    const next = this.proposer.tier(1, (_, id) => id === like.model.id)
    this.enter(next.filter(({ variant }) => variant.period > 1))
  }

  /** The pins that the paste itself gives. */
  get hints(): readonly Clue[] {
    const { clues = [] } = this.question
    return this.options.isHinted && typeof clues !== 'string' ? clues : []
  }

  /** The leader after a first look, which is all that an easy text needs. */
  *glance(): Rounds<Contender> {
    const { field, otherLanguages, heir } = this
    if (this.hasGlanced) return leaderOf(field)
    this.hasGlanced = true
    if (!heir && this.models.ids.length > 1 && (yield* otherLanguages.readSooner(field))) {
      otherLanguages.enter(field)
      yield* this.shareKey()
    } else if (heir || !field.some(isConvincing)) yield* heat(field, FAVOURITE_WORK)
    return leaderOf(field)
  }

  /** The leader of all the hypotheses that are cheap to try. */
  *shortlist(): Rounds<Contender> {
    const { heir, field } = this
    const isOpen = !this.isSpecified && this.models.first.lastTier > 0
    this.shortlisted ??= heir
      ? yield* this.reconsider(heir)
      : isOpen
        ? yield* this.choose()
        : field[0]
    return this.shortlisted
  }

  /** Runs the race to its end. */
  *rounds(): Rounds<Contender> {
    const { heir, question, isSpecified } = this
    const { effort } = question.settings
    let winner = yield* this.searchFurther(yield* this.shortlist())
    if (question.crib) winner = yield* this.withCrib(winner, question.crib)
    winner = yield* this.widen(yield* this.finish(winner))
    const filled = this.options.watch ? undefined : withHolesFilled(winner, this.proposer)
    if (filled) winner = yield* this.finish(filled)
    if (!isSpecified || heir || question.crib || effort === 'quick' || isLanguage(winner))
      return winner

    // The kind was given, but the text may still be split in another way.
    const others = this.proposer.tier(1).map((hypothesis) => entrant(hypothesis))
    yield* heat(others, FAVOURITE_WORK)
    const best = leaderOf([winner, ...others])
    return best !== winner && isLanguage(best) ? yield* this.finish(best) : winner
  }

  private enter(hypotheses: readonly Hypothesis[]): Contender[] {
    const entrants = hypotheses.map((hypothesis) => entrant(hypothesis))
    this.field.push(...entrants)
    return entrants
  }

  private enterFavourites(): Contender[] {
    const first = this.proposer.tier(0)
    return this.enter(first.length > 0 ? first : this.proposer.tier(1))
  }

  /** A clue is evidence about everything, so the race opens again unless the winner takes it well. */
  private *reconsider(heir: Contender): Rounds<Contender> {
    const { watch, watched, isHinted } = this.options
    if (isHinted || (watch && watched)) return heir
    yield* heat([heir], FIRST_HEAT_WORK)
    const hasClues =
      Boolean(this.question.clues?.length) ||
      (this.question.crib && heir.hypothesis.space.view.by === 'position')
    if (!hasClues || (isLanguage(heir) && !this.hasJumped(heir))) return heir
    this.enterFavourites()
    if (!this.rival || !isConvincing(this.rival)) return yield* this.choose()
    // Against a convincing reading, a clue is more likely wrong than some looser kind is right.
    const leader = yield* this.glance()
    return isConvincing(leader) ? leader : heir
  }

  private hasJumped({ bits }: Contender): boolean {
    return bits > (this.rival?.bits ?? Infinity) + JUMP_BITS
  }

  private *choose(): Rounds<Contender> {
    const { field, proposer } = this
    const phrases = new PhraseTrials(proposer)
    const first = yield* this.glance()
    if (this.options.purse?.isEmpty) return first
    const favourite = yield* phrases.tryOn(field)
    if (isDecisive(favourite)) return favourite

    this.otherLanguages.enter(field)
    this.enter(proposer.tier(1, (_, id) => id === this.models.first.id))
    yield* heat(field, FIRST_HEAT_WORK)
    const firstLeader = leaderOf(field)
    yield* this.shareKey()
    if (!isFluent(leaderOf(field))) yield* heat(field, SECOND_CHANCE_WORK)
    const leader = yield* phrases.tryOn(field)
    if (leavesNoRoom(leader)) return leader
    if (!isDecisive(leader)) {
      this.enter(proposer.tier(2, isFluent(leader) ? akinTo(leader.hypothesis) : undefined))
      yield* heat(field, FIRST_HEAT_WORK)
    }
    if (leaderOf(field) !== firstLeader) yield* this.shareKey()
    // Noise fits a loose kind better than a strict one, so standings alone would drop a hard plain puzzle.
    const isPlain = ({ hypothesis }: Contender): boolean =>
      hypothesis.model === this.models.first && !FAMILIES[hypothesis.job.kind].sharesLetters
    const isPossible = ({ hypothesis }: Contender): boolean =>
      mayBeOneAlphabet(hypothesis.specimen.ciphertext)
    const seeded = field.filter(
      (each, index) => !each.isExhausted && (index === 0 || isPlain(each)) && isPossible(each)
    )
    yield* narrow(field, seeded.slice(0, MAX_SEEDED))
    const best = yield* phrases.tryOn(field)
    return isLanguage(best) || !seeded.includes(field[0]) ? best : field[0]
  }

  /** Tries the dear families, if the cheap ones were tried and left any doubt. */
  private *searchFurther(favourite: Contender): Rounds<Contender> {
    const { field, rival } = this
    if (field.length === 1 || isDecisive(favourite) || (rival && isDecisive(rival)))
      return favourite
    if (leavesNoRoom(favourite) || this.options.purse?.isEmpty) return favourite
    if (fitsItsGaps(favourite)) return favourite
    const lasting = lastingOf(field, this.question.settings, this.models.first)
    const dear = [...lasting, ...this.enter(this.proposer.tier(3))]
    this.longSearch = new LongSearch(dear, favourite, this.question.settings)
    yield* this.longSearch.rounds(this.options.purse)
    return leaderOf([favourite, ...dear.filter(isLanguage)])
  }

  /** A long text's opening may mislead, as a table of contents does, so the rest gets its say. */
  private *widen(winner: Contender): Rounds<Contender> {
    const wider = this.options.watch ? undefined : yield* secondOpinion(winner, this.proposer)
    return wider ? yield* this.finish(wider) : winner
  }

  /** A text half reads under a related hypothesis, so the leader's key is a fine start for those. */
  private *shareKey(): Rounds {
    const leader = leaderOf(this.field)
    const { best, hypothesis } = leader
    if (!best || !isLanguage(leader)) return
    const relatives = this.field.filter((other) => {
      const start = other === leader ? undefined : sharedKey(best.key, hypothesis, other.hypothesis)
      if (start) other.replaceChains(start)
      return start
    })
    while (relatives.some(({ hasRestarted }) => !hasRestarted)) {
      yield relatives.filter(({ hasRestarted }) => !hasRestarted)
    }
  }

  /** The best hypothesis that has the crib: the winner if it takes it well, or else a runner-up. */
  private *withCrib(winner: Contender, crib: string): Rounds<Contender> {
    checkCrib(crib, winner.hypothesis)
    const first = yield* placeCrib(winner, this.proposer)
    if (first && !this.hasJumped(first)) return first
    const placed = first ? [first] : []
    const isOther = ({ hypothesis }: Contender): boolean =>
      hypothesis.job.kind !== winner.hypothesis.job.kind ||
      hypothesis.specimen.ciphertext.split.spaces !==
        winner.hypothesis.specimen.ciphertext.split.spaces
    const runnersUp = ranked(this.options.free?.field ?? this.field).filter(isOther)
    for (const { hypothesis, best } of runnersUp.slice(0, MAX_CRIBBED - 1)) {
      const again = this.proposer.again(hypothesis)
      const other = again && (yield* placeCrib(entrant(again, best?.key), this.proposer))
      if (other && isLanguage(other)) placed.push(other)
    }
    if (placed.length === 0) throw new InputError(`The crib "${crib}" fits nowhere in the text.`)
    return leaderOf(placed)
  }

  private *finish(chosen: Contender): Rounds<Contender> {
    const { chains } = this.question.settings
    // After a long search in vain, the favourite is only the least bad.
    const hasGivenUp = this.longSearch !== undefined || this.options.purse?.isEmpty
    const effort = hasGivenUp && !isLanguage(chosen) ? 'quick' : this.question.settings.effort
    const { watch = false, watched } = this.options
    const winner =
      watch || (chosen.work === 0 && !chosen.chains[0].order.start) ? chosen.afresh() : chosen
    const { space, posed } = winner.hypothesis
    const resumed =
      watched?.hypothesis.posed.problem.slotCount === posed.problem.slotCount &&
      watched.hypothesis.job.kind === winner.hypothesis.job.kind
        ? watched.chains
        : []
    // Someone who watches sees every chain from the start. A family that tries every key needs only one.
    const firstChains = watch && !space.singleRun ? chains : 1
    for (let index = winner.chains.length; index < firstChains; index++) {
      winner.addChain(resumed.at(index)?.latest?.key, watch)
    }
    this.winner = winner
    while (!isSettled(winner, effort)) {
      winner.grow(chains)
      yield [winner]
    }
    return winner
  }
}

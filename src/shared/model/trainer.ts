import { InputError } from '../input-error'
import { LanguageTrainer, type LanguageTrainerOptions } from './language/language-trainer'
import { GramCounter } from './markov/gram-counter'
import { treeOf } from './markov/gram-list'
import { cheapestOrder, type OrderCost } from './markov/order-cost'
import { OrderFinder } from './markov/order-finder'
import { MAX_ALPHABET_SIZE, MAX_ORDER, type Smoothing } from './markov/settings'
import { SymbolReader } from './markov/symbol-reader'
import type { ModelContents } from './model'

export interface TrainerOptions {
  readonly name: string
  /** The symbols, in order. Without it, every character is a symbol, in its own case. */
  readonly alphabet?: string
  /** `auto` takes the order that gives the text the shortest two-part code. */
  readonly order: number | 'auto'
  readonly smoothing: Smoothing
  /** If given, the solver's letter and word tables are counted too. */
  readonly language?: LanguageTrainerOptions
  /** Those tables are counted from this many characters at most, since their trainer keeps every word. */
  readonly maxLanguageLength?: number
  readonly credits?: string
}

export interface TrainedModel extends ModelContents {
  /** The code length at each order that was counted. */
  readonly costs: readonly OrderCost[]
}

/** A longer line is counted in pieces, so that memory does not grow with it. */
const LONG_LINE = 1 << 16

const NUCLEOTIDES = /^[ACGTUN]+$/i
const FASTA_TITLE = /^>.*$/m

/** Counts a model from any amount of text. The Markov part's memory is bounded, whatever the length. */
export class Trainer {
  private readonly reader: SymbolReader
  private readonly counter: GramCounter | OrderFinder
  private readonly languageTrainer?: LanguageTrainer
  private readonly opening: string[] = []
  private symbolCount = 0
  private textLength = 0
  private unfinishedLine = ''

  constructor(private readonly options: TrainerOptions) {
    const { alphabet, order, language } = options
    this.languageTrainer = language && new LanguageTrainer(language)
    this.reader = new SymbolReader(alphabet === undefined ? undefined : symbolsOf(alphabet))
    this.counter =
      order === 'auto' ? new OrderFinder(this.reader.alphabet) : new GramCounter({ order })
  }

  /** Counts a whole text, `weight` times over. */
  add(text: string, weight = 1): void {
    for (let start = 0; start < text.length; start += LONG_LINE) {
      this.write(text.slice(start, start + LONG_LINE), weight)
    }
    this.endText(weight)
  }

  /** Counts the next piece of a text, which may be cut anywhere. */
  write(piece: string, weight = 1): void {
    const text = this.unfinishedLine + piece
    const end = endOfWholeLines(text)
    this.unfinishedLine = text.slice(end)
    this.countLines(text.slice(0, end), weight)
  }

  /** Ends the text that `write` was given. */
  endText(weight = 1): void {
    this.countLines(this.unfinishedLine, weight)
    this.unfinishedLine = ''
    this.forgetHistory()
  }

  finish(): TrainedModel {
    this.endText()
    const { options, symbolCount } = this
    if (symbolCount === 0) {
      throw new InputError(
        options.alphabet === undefined
          ? 'There is no text to train on.'
          : "The text has none of the alphabet's symbols."
      )
    }
    const met = this.reader.alphabet
    const alphabet = options.alphabet === undefined ? [...met].sort() : met
    const grams = this.counter.finish(alphabet.length)
    const { costs } = grams
    const order = options.order === 'auto' ? cheapestOrder(costs) : options.order
    const { name, credits, smoothing } = options
    const opening = this.opening.slice(0, order).join('')
    return {
      info: { name, credits, alphabet, order, smoothing, opening, symbolCount },
      tree: treeOf(
        grams,
        order,
        met.map((symbol) => alphabet.indexOf(symbol))
      ),
      language: this.languageTrainer?.finish(),
      costs
    }
  }

  /** DNA comes in FASTA files, whose title lines would otherwise lend their a, c, g and t. */
  private countLines(lines: string, weight: number): void {
    const isDna = NUCLEOTIDES.test(this.options.alphabet ?? '')
    const [first, ...laterRecords] = isDna ? lines.split(FASTA_TITLE) : [lines]
    this.count(first, weight)
    for (const record of laterRecords) {
      this.forgetHistory()
      this.count(record, weight)
    }
  }

  private forgetHistory(): void {
    this.reader.endText()
    this.counter.endText()
  }

  private count(text: string, weight: number): void {
    if (text === '') return
    const { sequence } = this.reader.read(text)
    for (const symbol of sequence.subarray(0, MAX_ORDER - this.opening.length)) {
      this.opening.push(this.reader.alphabet[symbol])
    }
    this.symbolCount += sequence.length
    this.counter.count(sequence, weight)
    if (this.textLength < (this.options.maxLanguageLength ?? Infinity)) {
      this.languageTrainer?.add(text, weight)
    }
    this.textLength += text.length
  }
}

function symbolsOf(alphabet: string): string[] {
  const symbols = [...new Set(alphabet.normalize('NFC'))]
  if (symbols.length === 0 || symbols.length > MAX_ALPHABET_SIZE) {
    throw new InputError(`An alphabet has 1 to ${MAX_ALPHABET_SIZE.toLocaleString('en')} symbols.`)
  }
  return symbols
}

/** Where to cut so that no word, nor any character of two code units, is split. */
function endOfWholeLines(text: string): number {
  const end = text.lastIndexOf('\n') + 1
  if (text.length - end <= LONG_LINE) return end
  const lastSpace = text.lastIndexOf(' ')
  if (text.length - lastSpace <= LONG_LINE) return lastSpace
  return /[\ud800-\udbff]/.test(text[text.length - 1]) ? text.length - 1 : text.length
}

<script setup lang="ts">
import { computed } from 'vue'
import { KIND_NAMES } from '@shared/ciphers/kinds'
import { worksheetWords } from '@shared/puzzle/worksheet'
import { solutionOf, useWorksheet } from './worksheet'

// Black on white in any theme, since it shows what the paper will.
defineProps<{ showsAnswers: boolean }>()
const worksheet = useWorksheet()

const listed = computed(() => worksheet.current.puzzles)
const hints = computed(() => worksheet.current.hints)

const puzzles = computed(() =>
  listed.value.map((puzzle) => {
    const { plaintext, ciphertext, request } = puzzle
    const solution = solutionOf(puzzle)
    return {
      plaintext,
      // Where a letter has no symbol of its own to stand over, as in Morse, the text stands apart.
      unpaired: solution.ciphertext.text === ciphertext ? undefined : ciphertext,
      kind: KIND_NAMES[request.kind],
      solution,
      words: worksheetWords(solution, hints.value)
    }
  })
)
</script>

<template>
  <div class="paper">
    <div class="head">
      <h3>{{ worksheet.current.title }}</h3>
      <strong v-if="showsAnswers">Answers</strong>
      <span v-else class="name">Name</span>
    </div>
    <ol class="bare-list">
      <li v-for="({ plaintext, kind, solution, unpaired, words }, index) in puzzles" :key="index">
        <strong class="count">{{ index + 1 }}.</strong>
        <div v-if="showsAnswers">
          <p class="answer">{{ plaintext }}</p>
          <p class="kind">{{ solution.description }}</p>
          <p class="kind mono">{{ solution.recipe }}</p>
        </div>
        <div v-else>
          <p v-if="worksheet.current.namesKind" class="kind">{{ kind }}</p>
          <p v-if="unpaired" class="mono">{{ unpaired }}</p>
          <div class="words mono">
            <span v-for="(word, at) in words" :key="at" class="word">
              <template v-for="(cell, place) in word" :key="place">
                <span v-if="'mark' in cell" class="mark">{{ cell.mark }}</span>
                <span v-else class="place">
                  <span class="box">{{ cell.given }}</span>
                  <span v-if="!unpaired" class="symbol">{{ cell.symbol }}</span>
                </span>
              </template>
            </span>
          </div>
        </div>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.paper {
  --box: 7mm;

  background: white;
  color: black;
  font-size: 11pt;
  overflow-wrap: anywhere;
}

.head {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 8mm;
  margin-bottom: 7mm;
}

h3 {
  font-size: 18pt;
}

.head > :last-child {
  flex: none;
}

.name::after {
  content: '';
  display: inline-block;
  width: 55mm;
  margin-left: 2mm;
  border-bottom: 1px solid;
}

li {
  display: grid;
  grid-template-columns: 9mm minmax(0, 1fr);
  margin-bottom: 7mm;
  break-inside: avoid;
}

.answer {
  white-space: pre-wrap;
}

.kind {
  color: #444;
  font-size: 9.5pt;
  line-height: 16pt;
}

.words,
.word {
  display: flex;
  flex-wrap: wrap;
  row-gap: 2.5mm;
}

.words {
  column-gap: 5mm;
  margin-top: 1.5mm;
}

.place {
  display: grid;
  min-width: var(--box);
  margin-right: -1px;
  text-align: center;
  break-inside: avoid;
}

.symbol {
  padding: 0 0.8mm;
}

.box,
.mark {
  height: 8mm;
  font-size: 13pt;
  font-weight: 700;
  line-height: 8mm;
}

.box {
  border: 1px solid #555;
}

.mark {
  padding-left: 0.5mm;
}
</style>

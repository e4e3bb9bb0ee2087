import { expect, it } from 'vitest'
import { ScoreTrace } from '../../../../src/main/session/score-trace'

const at = (steps: number) => () => [{ steps, score: -steps }]

it('keeps a bounded, evenly spaced sample of a long search', () => {
  const trace = new ScoreTrace()
  for (let round = 0; round < 10_000; round++) trace.sample(at(round))
  const [line] = trace.lines
  expect(line.length).toBeLessThan(128)
  expect(line.map(({ x }) => x)).toEqual(line.map((_, index) => index * 128))
})

it('starts a line again when its chain does', () => {
  const trace = new ScoreTrace()
  for (const steps of [100, 200, 300, 100]) trace.sample(at(steps))
  expect(trace.lines).toEqual([[{ x: 100, y: -100 }]])
})

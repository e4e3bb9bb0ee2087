import fc from 'fast-check'

// A fixed seed, so that a property fails on every run or on none.
fc.configureGlobal({ seed: 412 })

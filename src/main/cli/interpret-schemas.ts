import { z } from 'zod'

// A command checks too few values to repay the compiling of their schemas.
z.config({ jitless: true })

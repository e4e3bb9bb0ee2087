#!/usr/bin/env node
import { runCached } from './code-cache'
import program from './program?modulePath'

runCached(program)

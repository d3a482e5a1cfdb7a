#!/usr/bin/env node
import { explainFailure } from './failure.ts'
import { createProgram } from './program.ts'
import { note } from './terminal/output.ts'

// A reader such as `head` has all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1))

try {
  await createProgram().parseAsync()
} catch (error) {
  const { line, exitCode } = explainFailure(error)
  if (line) note(`session-hive: ${line}`)
  process.exitCode = exitCode
}

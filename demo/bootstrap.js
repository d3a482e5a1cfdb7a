// `npm start` begins here, on whatever Node the person has. pnpm installs the rest, Node 24 included.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const { pnpm } = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies

// Ctrl-C reaches the demo too. Outlive it, so that the prompt comes back only once all has stopped.
process.on('SIGINT', () => {})

const { status } = spawnSync('npx', ['--yes', `pnpm@${pnpm}`, 'run', 'demo', ...process.argv.slice(2)], {
  stdio: 'inherit',
  shell: process.platform === 'win32',
  // npx and pnpm overwrite npm's note of the person's folder, and do not pass on a signal that is sent to npm alone.
  env: { ...process.env, DEMO_CWD: process.env.INIT_CWD, DEMO_OWNER_PID: String(process.ppid) },
})
process.exitCode = status ?? 0

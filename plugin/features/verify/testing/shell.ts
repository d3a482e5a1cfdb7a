// Stands in for DSH's shell in tests that run in process: real bash, with no sandbox.

import { spawn } from 'node:child_process'

/** Each command that was asked for is added to `this.commands`. */
export function runCommand(spec) {
  const { command, cwd, env, input, signal, onOutput } = spec
  this.commands.push(spec)
  return new Promise((resolve, reject) => {
    // With a socket as its input, bash may take itself for a remote shell and run the user's `.bashrc`.
    const child = spawn('bash', ['--norc', '-c', `exec 2>&1\n${command}`], {
      cwd,
      env: { ...process.env, ...env },
      detached: true,
    })
    function kill() {
      try {
        process.kill(-child.pid, 'SIGKILL')
      } catch (fault) {
        // Node reaps all children that have ended before it tells of the first.
        if (fault.code !== 'ESRCH') throw fault
      }
    }
    signal.addEventListener('abort', kill)
    child.stdout.setEncoding('utf8').on('data', text => onOutput(text, false))
    child.stdin.on('error', () => {}).end(input)
    child.on('error', reject).on('exit', () => signal.removeEventListener('abort', kill))
    child.on('close', resolve)
  })
}

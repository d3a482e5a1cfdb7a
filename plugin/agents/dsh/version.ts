import { readFileSync, realpathSync } from 'node:fs'
import { findPackageJSON } from 'node:module'

/** DSH's version, from the package of the running command. It is for reports: no behaviour may depend on it. */
export function hostVersion(): string | null {
  try {
    const manifest = findPackageJSON('.', realpathSync(process.argv[1] ?? ''))
    const { name, version } = JSON.parse(readFileSync(manifest ?? '', 'utf8'))
    return name.startsWith('@deepseek-ai/') ? version : null
  } catch {
    // A DSH that is packed into one program has no such file.
    return null
  }
}

import type { NextConfig } from 'next'

const config: NextConfig = {
  output: 'export',
  basePath: '/hive',
  trailingSlash: true,
  agentRules: false,
  // `npm test` runs the type checker, so a build need not.
  typescript: { ignoreBuildErrors: true },
}

export default config

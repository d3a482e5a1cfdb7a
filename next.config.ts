import type { NextConfig } from 'next'

const config: NextConfig = {
  output: 'export',
  basePath: '/hive',
  trailingSlash: true,
  agentRules: false,
  // A link clicked while the host is away waits for it, rather than leaving for the browser's error page.
  experimental: { useOffline: true },
  // `npm test` runs the type checker, so a build need not.
  typescript: { ignoreBuildErrors: true },
}

export default config

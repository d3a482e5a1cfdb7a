import type { NextConfig } from 'next'

// Starting the demo runs a build, which should report to nobody.
process.env.NEXT_TELEMETRY_DISABLED = '1'

const config: NextConfig = {
  output: 'export',
  basePath: '/hive',
  trailingSlash: true,
  agentRules: false,
  // A link clicked while the host is away waits for it, rather than leaving for the browser's error page.
  experimental: { useOffline: true },
  // The build compiles the messages, so the browser needs no parser for them.
  turbopack: { resolveAlias: { 'use-intl/format-message': 'use-intl/format-message/format-only' } },
  // `npm test` runs the type checker, so a build need not.
  typescript: { ignoreBuildErrors: true },
}

export default config

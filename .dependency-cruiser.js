const SERVER = [
  'plugin/core/',
  'plugin/ledger/',
  'plugin/processes/',
  'plugin/agents/',
  'plugin/features/',
  'plugin/doors/',
  'plugin/hive.ts',
]

// Who may import what. Every folder may import itself and `lib/contract`.
const LAYERS = {
  'plugin/ledger/': [],
  'plugin/core/': ['plugin/ledger/'],
  'plugin/processes/': ['plugin/ledger/'],
  'plugin/agents/': SERVER,
  'plugin/features/': SERVER,
  'plugin/doors/': SERVER,
  'plugin/client/': ['lib/', 'components/surface/'],
  'lib/contract/': [],
  'lib/': [],
  'components/surface/': ['lib/'],
  'components/': ['lib/'],
  'app/': ['components/', 'lib/'],
  'cli/': ['lib/'],
}

const BROWSER = '^(app|components|lib|plugin/client)/'
const OURS = '^(?!node_modules/)[^/]+/'
const LOCAL = ['local', 'aliased']
const startsWith = paths => `^(${paths.join('|')})`
const packages = (...names) => `(^|/)node_modules/(${names.join('|')})/`
const TESTS = '(\\.test\\.tsx?$|/testing/)'
const ruleWithTests = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to })
const rule = (name, comment, from, to) =>
  ruleWithTests(name, comment, { ...from, pathNot: [from.pathNot ?? [], TESTS].flat() }, to)

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([folder, allowed]) =>
      rule(
        `layer:${folder}`,
        `${folder} may import only ${['itself', 'lib/contract/', ...allowed].join(', ')}.`,
        { path: startsWith([folder]) },
        { path: OURS, dependencyTypes: LOCAL, pathNot: startsWith([folder, 'lib/contract/', ...allowed]) },
      ),
    ),
    rule(
      'wiring',
      'The files that wire the plugin import only its server parts and the contract.',
      { path: '^plugin/[^/]+$' },
      { path: OURS, dependencyTypes: LOCAL, pathNot: '^(plugin/(?!client/)|lib/contract/)' },
    ),
    rule(
      'rules-stay-in-the-core',
      'Outside the core, use the operations in plugin/core/public.ts.',
      { path: '^plugin/(?!core/)' },
      {
        path: '^plugin/core/(rules/|scheduler/|(follow-up|write-events|recorder|dispatcher|brake|lane|states|blocker)\\.ts$)',
      },
    ),
    rule(
      'doors-are-given-the-hive',
      'Tools and routes receive the hive and the host as arguments, so they import only their types.',
      { path: '^plugin/doors/' },
      { path: '^plugin/(hive\\.ts|agents/dsh/)', dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'dsh-stays-in-the-adapter',
      'Only the host adapter and the entry know DSH and Cordis.',
      { pathNot: '^plugin/(agents/dsh/|client/|[^/]+$)' },
      { path: packages('@deepseek-ai', 'cordis') },
    ),
    rule(
      'sql-stays-in-the-ledger',
      'Only the ledger opens SQLite. A feature runs its queries on the ledger that it is given.',
      { pathNot: '^plugin/ledger/' },
      { path: '^(node:)?sqlite$', dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'http-stays-at-the-door',
      'Only the HTTP door knows Hono.',
      { pathNot: '^plugin/doors/http/' },
      { path: packages('hono', '@hono') },
    ),
    rule(
      'server-needs-no-dev-packages',
      'An installed plugin has only its `dependencies`.',
      { path: '^(plugin/(?!client/)|lib/(api|contract)/)' },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only', 'npm'] },
    ),
    rule('browser-has-no-node', 'This code runs in a browser.', { path: BROWSER }, { dependencyTypes: ['core'] }),
    rule(
      'browser-loads-no-zod',
      'Import only types from the schemas. Values are in vocabulary.ts, errors.ts and text.ts.',
      { path: BROWSER, pathNot: '^lib/contract/' },
      {
        path: [
          packages('zod'),
          '^lib/contract/(agents|changes|common|config|events|health|hosts|inbox|money|outages|plans|relays|report|sessions|verification|webhook)\\.ts$',
        ],
        dependencyTypesNot: ['type-only'],
      },
    ),
    rule(
      'host-page-has-only-react',
      "This code also runs inside DSH's page, which has neither Next nor the dashboard's providers.",
      { path: '^(components/surface|plugin/client)/' },
      { path: packages('next', 'nuqs', 'use-intl', '@tanstack', '@base-ui'), dependencyTypesNot: ['type-only'] },
    ),
    rule('no-cycles', 'Move what both files need into a third. Types count too.', {}, { circular: true }),
    ruleWithTests(
      'lib-knows-no-components',
      'Move the logic under test into lib/, or the test beside its component.',
      { path: '^lib/' },
      { path: '^(app|components)/' },
    ),
    rule('imports-resolve', 'A rule cannot judge an import that it cannot find.', {}, { couldNotResolve: true }),
  ],
  options: {
    exclude: [`^(?!node_modules/|lib/).*${TESTS}`, '^(?!node_modules/).*\\.config\\.ts$'],
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
}

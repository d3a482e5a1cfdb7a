import type { UserConfig } from 'tsdown'

const FROM_HOST = /^react(-dom)?($|\/)/

/** DSH loads a client as one classic script that hands it a CommonJS factory. React is the host's own. */
export const clientBundle: UserConfig = {
  entry: { client: 'plugin/client/index.tsx' },
  format: 'cjs',
  inputOptions: { platform: 'browser' },
  target: 'es2023',
  clean: false,
  dts: false,
  minify: true,
  // "use client" speaks to Next, and means nothing here.
  checks: { moduleLevelDirective: false },
  // DSH's page can import nothing else, and one import that it lacks keeps the whole page from loading.
  deps: { neverBundle: [FROM_HOST], alwaysBundle: id => !FROM_HOST.test(id), onlyBundle: false },
  define: { 'process.env.NODE_ENV': '"production"' },
  outputOptions: {
    entryFileNames: 'client.js',
    postBanner:
      'window.__ModuleLoader__.load({ id: "dsh-session-hive", factory(require) { const module = { exports: {} }, exports = module.exports;',
    postFooter: 'return module.exports } })',
  },
}

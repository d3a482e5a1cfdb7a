import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../../../../lib/testing/seeded.ts'
import { readMarkup } from './markup.ts'
import { referencesIn } from './references.ts'

const stems = fc.string({ unit: fc.constantFrom(...'aurlx12-_图/'), minLength: 1, maxLength: 5 })
const plain = stems.map(stem => `${stem}.png`)
/** As a browser or a file manager names a download or a copy. */
const awkward = fc.tuple(stems, fc.constantFrom(' (1)', "'s", ' b')).map(([stem, more]) => `${stem}${more}.png`)

/** Each is a piece of source and the address that a browser would load for it, if any. */
const written = (names, ...forms) =>
  fc.tuple(names, fc.constantFrom(...forms)).map(([name, form]) => [form(name), name])
const inert = (...forms) => written(plain, ...forms).map(([text]) => [text])

function expectFound(pieces, text, syntax) {
  const found = referencesIn(text, syntax)
  expect(found.map(({ address }) => address)).toEqual(pieces.flatMap(([, name]) => name ?? []))
  for (const { start, end, address } of found) expect(text.slice(start, end).trim()).toBe(address)
}

test('a style sheet gives each address that it loads, and no other', async () => {
  const rules = fc.oneof(
    written(
      plain,
      name => `a{background:url(${name})}`,
      name => `a{background:URL( '${name}' )}`,
      name => `@import url(${name});`,
      name => `@import '${name}' screen;`,
    ),
    written(
      awkward,
      name => `a{background:url("${name}")}`,
      name => `@import "${name}";`,
    ),
    inert(
      name => `/* url(${name}) */`,
      name => `a::after{content:"url(${name})"}`,
      () => `a::after{content:"/*"}`,
    ),
  )
  await fc.assert(
    fc.property(fc.array(rules), pieces => expectFound(pieces, pieces.map(([text]) => text).join('\n'), 'css')),
    SEEDED,
  )
})

test('a srcset gives each of its addresses', async () => {
  const candidates = written(
    plain,
    name => name,
    name => `${name} 2x`,
    name => `${name}\n  480w`,
  )
  await fc.assert(
    fc.property(fc.array(candidates), fc.constantFrom(', ', ' , ', ',\n'), (pieces, comma) =>
      expectFound(pieces, pieces.map(([text]) => text).join(comma), 'srcset'),
    ),
    SEEDED,
  )
})

test('a script gives the files that it begins by importing', async () => {
  const imports = fc.oneof(
    written(
      stems.map(stem => `./${stem}.js`),
      name => `import '${name}'`,
      name => `import a, { b as $c } from "${name}";`,
      name => `export * from '${name}'`,
    ),
    inert(
      name => `// import './${name}'`,
      name => `/* fetch('./${name}') */`,
    ),
  )
  await fc.assert(
    fc.property(fc.array(imports), pieces => expectFound(pieces, pieces.map(([text]) => `${text}\n`).join(''), 'js')),
    SEEDED,
  )
})

test('in any markup, the places that may be rewritten are in order and never overlap', async () => {
  const tags = ['<img src=', '<img srcset=', '<p style=', '<style>', '</style>', '<script>', '</script>', '<svg>']
  const pieces = fc.constantFrom(...tags, ...'"\'>/ ', '<script src=', '<!--', '-->', 'url(a.png)', 'a.png', '&amp;')
  await fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 30, size: 'max' }), html => {
      const { spots } = readMarkup(html)
      const edges = [...spots.flatMap(({ start, end }) => [start, end]), html.length]
      expect(edges).toEqual(edges.toSorted((a, b) => a - b))
      for (const { start, end, attribute, text } of spots) {
        if (attribute) expect(html.slice(start, end)).toMatch(new RegExp(`^${attribute}`))
        else expect(html.slice(start, end)).toBe(text)
      }
    }),
    SEEDED,
  )
})

import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { IMAGE_BUDGET_BYTES } from './images.ts'
import { loadPage } from './source.ts'

const PNG = 'data:image/png;base64,cGl4ZWxz'

let root: string
let workspace: string

function write(path: string, content: string | Buffer = 'pixels') {
  mkdirSync(dirname(join(workspace, path)), { recursive: true })
  writeFileSync(join(workspace, path), content)
}

const load = (html: string) => loadPage({ html }, workspace)

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'pages-'))
  workspace = join(root, 'project')
  write('a.png')
})

afterEach(() => rmSync(root, { recursive: true }))

describe('a page from a file', () => {
  test('keeps CRLF and Chinese, drops a BOM, and finds images beside it', async () => {
    write('报告 一/图 1.png')
    write('报告 一/index.html', '\uFEFF<h1>季度\r\n报告</h1><img src="图%201.png"><img src="../a.png">')
    expect(await loadPage({ path: '报告 一/index.html' }, workspace)).toEqual({
      html: `<h1>季度\r\n报告</h1><img src="${PNG}"><img src="${PNG}">`,
      title: '季度 报告',
      asks: false,
    })
  })

  test('may be named by an absolute path, in a workspace that is itself a symlink', async () => {
    write('page.html', '<p>Hello')
    symlinkSync(workspace, join(root, 'alias'))
    const page = await loadPage({ path: join(root, 'alias/page.html') }, join(root, 'alias'))
    expect(page).toMatchObject({ html: '<p>Hello', title: 'page.html' })
  })

  test.each([
    ['missing.html', /"missing.html" does not exist/],
    ['.', /not a regular file/],
    ['empty.html', /empty/],
    ['big.html', /200001 bytes, over the limit of 200000/],
    ['nul\0.html', /cannot be read/],
  ])('refuses %j', async (path, message) => {
    write('empty.html', ' \n')
    write('big.html', 'x'.repeat(200_001))
    await expect(loadPage({ path }, workspace)).rejects.toThrow(message)
  })
})

test('nothing is read from outside the workspace', async () => {
  write('../project-two/private.png')
  const outside = join(root, 'project-two/private.png')
  symlinkSync(outside, join(workspace, 'link.png'))
  symlinkSync(dirname(outside), join(workspace, 'folder'))
  for (const path of ['../project-two/private.png', outside, 'link.png', 'folder/private.png']) {
    await expect(loadPage({ path }, workspace)).rejects.toThrow(/outside the workspace/)
    await expect(load(`<img src="${path}">`)).rejects.toThrow(/outside the workspace/)
  }
})

test('the size limit counts bytes, and holds exactly', async () => {
  await expect(load('x'.repeat(200_000))).resolves.toBeDefined()
  await expect(load('字'.repeat(66_667))).rejects.toThrow(/200001 bytes/)
})

describe('images', () => {
  test.each([
    ['<IMG alt=x SRC=a.png>', `<IMG alt=x src="${PNG}">`],
    ["<img src=' ./a.png?v=2' alt='x'/>", `<img src="${PNG}" alt='x'/>`],
    ['<img srcset="a.png 1x,a.png 2x">', `<img srcset="${PNG} 1x,${PNG} 2x">`],
    ['<svg><image href="a.png"/></svg>', `<svg><image href="${PNG}"/></svg>`],
    [
      `<p style='font:1em "A&amp;B";background:url(a.png)'>`,
      `<p style="font:1em &quot;A&amp;B&quot;;background:url(${PNG})">`,
    ],
    ['<style>a>b{background:URL( "a.png" )}</style>', `<style>a>b{background:URL( "${PNG}" )}</style>`],
  ])('inlines %s', async (html, inlined) => {
    expect((await load(html)).html).toBe(inlined)
  })

  test.each([
    '<img src="https://example.com/b.png"><img src="//example.com/b.png"><img src="data:image/png;base64,AA">',
    `<script>document.write('<img src="' + name + '.png">')</script>`,
    '<!-- <img src="b.png"> --><code>url(b.png) &lt;img src="b.png"></code>',
    '<style>/* url(b.png) */ a{fill:url(#shade)}</style><a href="b.png">b</a>',
  ])('leaves %s alone', async html => {
    expect((await load(html)).html).toBe(html)
  })

  test('a missing one is named', async () => {
    await expect(load('<img src="charts/b.png">')).rejects.toThrow(/"charts\/b.png" does not exist/)
  })

  test('each use counts against the budget', async () => {
    write('half.png', Buffer.alloc(IMAGE_BUDGET_BYTES / 2))
    await expect(load('<img src="half.png">'.repeat(2))).resolves.toBeDefined()
    await expect(load('<img src="half.png">'.repeat(3))).rejects.toThrow(/"half.png".*5 MB/)
  })
})

test.each([
  ['<title> Q3 &amp; Q4 </title><h1>Other</h1>', 'Q3 & Q4'],
  ['<svg><title>Icon</title></svg><h2>Big <em>news</em></h2><h1>Later</h1>', 'Big news'],
  ['<p>Text', 'Page'],
])('%s is titled %s', async (html, title) => {
  expect((await load(html)).title).toBe(title)
})

test.each([
  ['<button onclick="dshSurface.submit(1, `a`)">', true],
  ['<script>const { submit } = window.dshRender</script>', true],
  ['<script>window.openchamber?.submit(1, "a")</script>', true],
  ['<form><button type="submit">Calculate</button></form>', false],
])('whether %s asks: %s', async (html, asks) => {
  expect((await load(html)).asks).toBe(asks)
})

test.each([
  ['UTF-16', Buffer.from('\uFEFF<p>你好', 'utf16le')],
  ['UTF-16 with no BOM', Buffer.from('<p>Hello', 'utf16le')],
  ['GBK', Buffer.from('3c703ec4e3bac3', 'hex')],
])('a file in %s is refused', async (_, bytes) => {
  write('saved.txt', bytes)
  await expect(loadPage({ path: 'saved.txt' }, workspace)).rejects.toThrow(/"saved.txt" is not UTF-8/)
  await expect(load('<script src="saved.txt"></script>')).rejects.toThrow(/"saved.txt" is not UTF-8/)
})

describe('linked files', () => {
  const data = (type, text) => `data:text/${type};charset=utf-8;base64,${Buffer.from(text).toString('base64')}`

  test('are inlined with what they link in turn, and a linked script can ask', async () => {
    write('css/main.css', '@import "base.css"; a{background:url(../a.png)}')
    write('css/base.css', 'p{}')
    write('app.js', "// 应用\nimport { one } from './one.js'\ndshSurface.submit(one, `import './a.png'`)")
    write('one.js', 'export const one = 1')
    const css = `@import "${data('css', 'p{}')}"; a{background:url(${PNG})}`
    const js = `// 应用\nimport { one } from '${data('javascript', 'export const one = 1')}'\ndshSurface.submit(one, \`import './a.png'\`)`
    expect(await load('<link href=css/main.css rel=Stylesheet><script type=module src=app.js></script>')).toEqual({
      html: `<link href="${data('css', css)}" rel=Stylesheet><script type=module src="${data('javascript', js)}"></script>`,
      title: 'Page',
      asks: true,
    })
  })

  test('must exist inside the workspace, and a circle of imports ends', async () => {
    write('../outside.js')
    write('loop.css', '@import "loop.css";')
    await expect(load('<script src="../outside.js"></script>')).rejects.toThrow(/outside the workspace/)
    await expect(load('<link rel="stylesheet" href="none.css">')).rejects.toThrow(/"none.css" does not exist/)
    expect((await load('<link rel="stylesheet" href="loop.css">')).warning.text).toContain('loop.css')
  })
})

test.each([
  ['<script src="https://cdn.example/chart.js"></script>', 'https://cdn.example/chart.js', true],
  ['<link rel="stylesheet" href="//cdn.example/a.css">', '//cdn.example/a.css', true],
  ['<script type="module">import * as d3 from "https://esm.example/d3"</script>', 'https://esm.example/d3', true],
  ['<script type="importmap">{"imports":{"a":"https://esm.example/a"}}</script>', 'https://esm.example/a', true],
  ['<script>fetch("rows.json")</script>', 'rows.json', true],
  ['<script>indexedDB.open("notes")</script>', 'indexedDB.open', true],
  ['<img src="https://example.com/b.png"><iframe src="b.html"></iframe>', 'https://example.com/b.png, b.html', true],
  ['<a download href="gone.csv">Save</a>', 'gone.csv', true],
  ['<style>@import url("https://fonts.googleapis.com/css2?family=Inter:wght@400;600");</style>', 'fonts.g', false],
])('%s warns of %s', async (html, named, breaks) => {
  expect((await load(html)).warning).toEqual({ text: expect.stringContaining(named), breaks })
})

test('an address that is only shown or mentioned draws no warning', async () => {
  const html = `<a href="https://example.com">Docs</a><link rel="preconnect" href="https://example.com">
    <a download href="#">Save</a><pre>fetch("https://example.com")</pre>
    <script>const sample = 'fetch("/api")' /* new Worker */; store.fetch('key')</script>`
  expect((await load(html)).warning).toBeUndefined()
})

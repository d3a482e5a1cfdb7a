import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import Markdown from 'react-markdown'
import { expect, test } from 'vitest'
import { plainLine } from './labels.ts'
import { asMeant } from './markdown-dialect.ts'

const html = text => renderToStaticMarkup(createElement(Markdown, asMeant(text))).replace(/^<p>|<\/p>$/g, '')

test.each([
  '3~5 days, then 7~9',
  String.raw`D:\work\.cache\_tmp`,
  String.raw`See C:\app\__pycache__\__init__.py and C:\Program Files (x86)\_old\*.log`,
  String.raw`\\nas\share\.git, ..\_build, src\.env and %TEMP%\_x`,
  String.raw`文件在D:\项目\.缓存\_临时里`,
])('%s stays as written, also in a preview', text => {
  expect([html(text), plainLine(text)]).toEqual([text, text])
})

test.each([
  ['**注意：**先备份', '<strong>注意：</strong>先备份'],
  ['先看**“说明”**再改', '先看<strong>“说明”</strong>再改'],
  ['~~gone~~ and _this_', '<del>gone</del> and <em>this</em>'],
  [String.raw`snake\_case, 2\*3 and 1\. too`, 'snake_case, 2*3 and 1. too'],
  ['**D:\\work\\** or `D:\\a\\_b\\`', '<strong>D:\\work\\</strong> or <code>D:\\a\\_b\\</code>'],
  ['```\nC:\\a\\.b_c\n```', '<pre><code>C:\\a\\.b_c\n</code></pre>'],
])('%s is read as Markdown', (text, expected) => {
  expect(html(text)).toBe(expected)
})

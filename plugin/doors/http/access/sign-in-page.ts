// Stands in for any page of the dashboard until the visitor has signed in. It runs no script.

import type { Context } from 'hono'
import { accepts } from 'hono/accepts'
import { html, raw } from 'hono/html'
import { BASE_PATH } from '../../../../lib/contract/vocabulary.ts'
import { POLICY_HEADER, SIGN_IN_POLICY } from './headers.ts'
import { SIGN_IN_PATH } from './paths.ts'

const WORDS = {
  en: {
    title: 'Sign in to Session Hive',
    label: 'Access token',
    hint: 'The “token” setting of Session Hive in your DSH profile.',
    wrong: 'That token is wrong. Copy it again from the “token” setting.',
    submit: 'Sign in',
    login: 'Signed in to DSH in this browser?',
    loginOnly: 'Open the address that DSH printed when it started, then come back.',
    retry: 'Continue',
  },
  zh: {
    title: '登录 Session Hive',
    label: '访问令牌',
    hint: '即 DSH 配置中 Session Hive 的 “token” 设置。',
    wrong: '令牌不正确。请从 “token” 设置中重新复制。',
    submit: '登录',
    login: '已在此浏览器登录 DSH？',
    loginOnly: '请先打开 DSH 启动时显示的地址，然后回到这里。',
    retry: '继续',
  },
}

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; color: light-dark(#1b1c1f, #ededf0);
  background: light-dark(#f6f6f4, #0d0e10) }
body { display: grid; place-items: center; min-height: 100dvh; margin: 0 }
main { box-sizing: border-box; width: min(24rem, 100vw - 2rem); padding: 2rem; border-radius: 12px;
  border: 1px solid light-dark(#e6e6e3, #27282d); background: light-dark(#fff, #151619) }
h1 { margin: .75rem 0 1.5rem; font-size: 1.25rem; letter-spacing: -.01em }
label { font-weight: 500 }
input, button { box-sizing: border-box; width: 100%; height: 2.5rem; border-radius: 8px; font: inherit }
input { margin-top: .375rem; padding: 0 .75rem; border: 1px solid #85888f; background: none; font-size: 16px }
button { margin-top: 1.25rem; border: 0; background: #f5b324; color: #1b1c1f; font-weight: 600; cursor: pointer }
:focus-visible { outline: 2px solid light-dark(#b45309, #f5b324); outline-offset: 1px }
p { margin: .5rem 0 0; font-size: .85rem; color: light-dark(#50535a, #b0b3bb) }
form + p { margin-top: 1.25rem }
[role=alert] { color: light-dark(#bb2424, #ff908a) }
a { color: light-dark(#1b1c1f, #ededf0) }`

type State = { methods: { token: boolean; login: boolean }; next: string; wrong: boolean }

export async function signInPage(c: Context, { methods, next, wrong }: State): Promise<Response> {
  const language = accepts(c, {
    header: 'Accept-Language',
    supports: Object.keys(WORDS),
    default: 'en',
    match: ([first]) => (first?.type.startsWith('zh') ? 'zh' : 'en'),
  }) as keyof typeof WORDS
  const words = WORDS[language]
  const form = html`<form method="post" action="${SIGN_IN_PATH}">
    <input type="hidden" name="next" value="${next}">
    <label for="token">${words.label}</label>
    <input id="token" name="token" type="password" autocomplete="current-password" required autofocus
      aria-describedby="hint" aria-invalid="${String(wrong)}">
    ${wrong ? html`<p id="hint" role="alert">${words.wrong}</p>` : html`<p id="hint">${words.hint}</p>`}
    <button>${words.submit}</button>
  </form>`
  // A link from another site arrives without DSH's cookie. One more click, from here, carries it.
  const retry = html`<p>${methods.token ? words.login : words.loginOnly} <a href="${next}">${words.retry}</a></p>`
  const page = html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${words.title}</title>
<link rel="icon" href="${BASE_PATH}/icon.svg">
<style>${raw(STYLE)}</style>
<main>
  <img src="${BASE_PATH}/icon.svg" alt="" width="36" height="36">
  <h1>${words.title}</h1>
  ${methods.token && form}
  ${methods.login && retry}
</main>
</html>`
  return c.html(page, 401, { [POLICY_HEADER]: SIGN_IN_POLICY, 'www-authenticate': 'Bearer' })
}

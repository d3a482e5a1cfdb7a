// Who may enter: anyone where there is neither a login nor a token, and otherwise whoever has one of them,
// or a key that the host gave out itself.

import { type Context, Hono } from 'hono'
import { getSignedCookie, setSignedCookie } from 'hono/cookie'
import { HiveError } from '../../../../lib/contract/errors.ts'
import { BASE_PATH } from '../../../../lib/contract/vocabulary.ts'
import { readBody } from '../body.ts'
import type { Access, HttpEnv, Report } from '../types.ts'
import { bearerOf, isSecret } from './keys.ts'
import { isApiPath, isPublicPath, SIGN_IN_PATH } from './paths.ts'
import { signInPage } from './sign-in-page.ts'

const SIGNED_IN_SECONDS = 30 * 24 * 60 * 60
const MAX_FORM_BYTES = 16 * 1024

/** Cookies ignore ports, and two hosts on one machine must not sign each other out. */
const cookieName = (c: Context): string => `session-hive-${new URL(c.req.url).port || 'default'}`

/** Where to go after signing in: a page of the dashboard, whatever was asked for. */
function destinationOf(wanted: string | null): string {
  const url = URL.parse(wanted ?? '', 'http://dashboard')
  return url?.pathname.startsWith(`${BASE_PATH}/`) ? url.pathname + url.search : `${BASE_PATH}/`
}

type Needs = { token: string | undefined; isKey(token: string): boolean; login: Access['login']; report: Report }

export function createGate({ token, isKey, login, report }: Needs): Hono<HttpEnv> {
  const gate = new Hono<HttpEnv>()
  const methods = { token: token !== undefined, login: login !== null }
  if (!methods.token && !methods.login) return gate

  const isToken = (given: string): boolean => token !== undefined && isSecret(given.trim(), token)

  /** The cookie holds its expiry, signed with the token. A new token signs everyone out. */
  const hasCookie = async (c: Context): Promise<boolean> =>
    token !== undefined && Number(await getSignedCookie(c, token, cookieName(c))) > Date.now()

  async function hasLogin(c: Context<HttpEnv>): Promise<boolean> {
    try {
      return (await login?.(c.env.incoming)) === true
    } catch (fault) {
      report(fault)
      return false
    }
  }

  function refusal(c: Context): string {
    if (!methods.token) return 'Sign in to DSH first. A program needs the "token" setting of Session Hive.'
    const cause = bearerOf(c) === undefined ? 'Session Hive needs its token' : 'The token is wrong'
    return `${cause}. Send the "token" setting as "Authorization: Bearer <token>", or sign in at ${BASE_PATH}/.`
  }

  gate.post(SIGN_IN_PATH, async c => {
    const form = new URLSearchParams(String(await readBody(c.env.incoming, MAX_FORM_BYTES)))
    const next = destinationOf(form.get('next'))
    if (token === undefined || !isToken(form.get('token') ?? '')) return signInPage(c, { methods, next, wrong: true })
    await setSignedCookie(c, cookieName(c), String(Date.now() + SIGNED_IN_SECONDS * 1000), token, {
      path: BASE_PATH,
      maxAge: SIGNED_IN_SECONDS,
      httpOnly: true,
      // Lax, so that a link from elsewhere opens the dashboard. The fence refuses every other cross-site request.
      sameSite: 'Lax',
      secure: c.req.header('origin')?.startsWith('https:'),
    })
    return c.redirect(next, 303)
  })
  gate.get(SIGN_IN_PATH, c => c.redirect(`${BASE_PATH}/`, 303))

  return gate.use(async (c, next) => {
    const bearer = bearerOf(c) ?? ''
    if (isPublicPath(c.req.path) || isToken(bearer) || isKey(bearer) || (await hasCookie(c)) || (await hasLogin(c))) {
      return next()
    }
    if (isApiPath(c.req.path)) throw new HiveError('UNAUTHORIZED', refusal(c))
    return signInPage(c, { methods, next: destinationOf(c.req.url), wrong: false })
  })
}

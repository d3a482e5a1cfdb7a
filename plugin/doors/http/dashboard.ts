// The dashboard's static export.

import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { serveStatic } from '@hono/node-server/serve-static'
import { type Context, Hono, type MiddlewareHandler } from 'hono'
import { compress } from 'hono/compress'
import { etag, RETAINED_304_HEADERS } from 'hono/etag'
import { HiveError } from '../../../lib/contract/errors.ts'
import { BASE_PATH } from '../../../lib/contract/vocabulary.ts'
import { dashboardPolicy, POLICY_HEADER } from './access/headers.ts'
import type { HttpEnv } from './types.ts'

/** The names in here change with their content. */
const HASHED_FILES = `${BASE_PATH}/_next/static/`

const addSlash: MiddlewareHandler = async (c, next) => {
  const { pathname, search } = new URL(c.req.url)
  return pathname.endsWith('/') || extname(pathname) ? next() : c.redirect(`${pathname}/${search}`, 308)
}

const cacheRules: MiddlewareHandler = async (c, next) => {
  await next()
  const isForever = c.res.ok && c.req.path.startsWith(HASHED_FILES)
  c.header('cache-control', isForever ? 'private, max-age=31536000, immutable' : 'private, no-cache')
}

const allowOwnScripts: MiddlewareHandler = async (c, next) => {
  await next()
  if (!c.res.headers.get('content-type')?.startsWith('text/html')) return
  c.header(POLICY_HEADER, dashboardPolicy(await c.res.clone().text()))
}

export function createDashboard(outDir: string): Hono<HttpEnv> {
  async function notFound(c: Context): Promise<Response> {
    const page = await readFile(join(outDir, '404.html'), 'utf8').catch((cause: unknown) => {
      const message = 'The dashboard is missing from this installation. Install the package again, or build it.'
      throw new HiveError('NOT_FOUND', message, { cause })
    })
    return c.html(page, 404)
  }

  return new Hono<HttpEnv>()
    .get('*', addSlash, compress())
    .get('*', etag({ retainedHeaders: [...RETAINED_304_HEADERS, POLICY_HEADER] }), cacheRules, allowOwnScripts)
    .get('*', serveStatic({ root: outDir, rewriteRequestPath: path => path.slice(BASE_PATH.length) }))
    .all('*', notFound)
}

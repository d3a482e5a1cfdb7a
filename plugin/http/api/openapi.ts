import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi'
import { z } from 'zod'
import { ErrorBody } from '../../../lib/contract/common.ts'
import { API_PATH } from '../../../lib/contract/vocabulary.ts'
import type { Route } from './route.ts'

const PathId = z.object({ id: z.string() })

const contentOf = (media: Record<string, z.ZodType>): Record<string, { schema: z.ZodType }> =>
  Object.fromEntries(Object.entries(media).map(([type, schema]) => [type, { schema }]))

function operationOf(route: Route, tag: string): RouteConfig {
  const { method, path, name, summary, description, query, headers, body, result } = route
  const media = route.media ?? (result && { 'application/json': result })
  return {
    method,
    path,
    operationId: name,
    summary,
    description,
    tags: [tag],
    request: {
      params: path.includes('{id}') ? PathId : undefined,
      query,
      headers,
      body: body && { required: !body.safeParse({}).success, content: contentOf({ 'application/json': body }) },
    },
    responses: {
      [route.status ?? (media ? 200 : 204)]: { description: 'Success', content: media && contentOf(media) },
      default: {
        description: 'A refusal that names the cause and the fix',
        content: contentOf({ 'application/json': ErrorBody }),
      },
    },
  }
}

/** The OpenAPI 3.1 document of routes that are grouped by tag. */
export function documentOf(groups: Record<string, Route[]>, version: string): object {
  const app = new OpenAPIHono()
  app.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' })
  for (const [tag, routes] of Object.entries(groups)) {
    for (const route of routes) app.openAPIRegistry.registerPath(operationOf(route, tag))
  }
  return app.getOpenAPI31Document({
    openapi: '3.1.0',
    info: { title: 'Session Hive', version },
    servers: [{ url: API_PATH }],
    security: [{}, { token: [] }],
  })
}

// OpenAPI 3.1 takes plain JSON Schema, which zod writes itself.

import { z } from 'zod'
import { ErrorBody } from '../../../../lib/contract/common.ts'
import { HiveEvent } from '../../../../lib/contract/events.ts'
import { InboxItem, PageAnswer } from '../../../../lib/contract/inbox.ts'
import { Chain, Relay } from '../../../../lib/contract/relays.ts'
import { Session } from '../../../../lib/contract/sessions.ts'
import { API_PATH } from '../../../../lib/contract/vocabulary.ts'
import type { Route } from './route.ts'

/** What several operations share. Any other schema is named after its operation. */
const SHARED = { Session, Relay, Chain, InboxItem, HiveEvent, ErrorBody, Json: PageAnswer.shape.data }

const PathId = z.object({ id: z.string() })

const uri = (id: string): string => `#/components/schemas/${id}`

function parametersOf(place: 'path' | 'query' | 'header', fields: z.ZodObject | undefined): object[] {
  const { properties = {}, required = [] } = z.toJSONSchema(fields ?? z.object(), { io: 'input' })
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }))
}

/** The document of routes that are grouped by tag. */
export function documentOf(groups: Record<string, Route[]>, version: string): object {
  const names = z.registry<{ id: string }>()
  for (const [id, schema] of Object.entries(SHARED)) names.add(schema, { id })

  function jsonContent(schema: z.ZodType, fallbackId: string, type = 'application/json'): object {
    const id = names.get(schema)?.id ?? fallbackId
    names.add(schema, { id })
    return { [type]: { schema: { $ref: uri(id) } } }
  }

  function operationOf(route: Route, tag: string): object {
    const { path, name, summary, description, query, headers, body, result, media } = route
    const content = result
      ? jsonContent(result, `${name}Result`, media?.[0])
      : media && Object.fromEntries(media.map(type => [type, {}]))
    return {
      operationId: name,
      summary,
      description,
      tags: [tag],
      parameters: [
        ...parametersOf('path', path.includes('{id}') ? PathId : undefined),
        ...parametersOf('query', query),
        ...parametersOf('header', headers),
      ],
      requestBody: body && { required: !body.safeParse({}).success, content: jsonContent(body, `${name}Body`) },
      responses: {
        [route.status ?? (content ? 200 : 204)]: { description: 'Success', content },
        default: { description: 'A refusal that names the cause and the fix', content: jsonContent(ErrorBody, '') },
      },
    }
  }

  const paths: Record<string, object> = {}
  for (const [tag, routes] of Object.entries(groups)) {
    for (const route of routes) paths[route.path] = { ...paths[route.path], [route.method]: operationOf(route, tag) }
  }
  // As input, an object stays open to the fields that a later release adds.
  const schemas = Object.entries(z.toJSONSchema(names, { uri, io: 'input' }).schemas)
  return {
    openapi: '3.1.0',
    info: { title: 'Session Hive', version },
    servers: [{ url: API_PATH }],
    security: [{}, { token: [] }],
    paths,
    components: {
      schemas: Object.fromEntries(schemas.map(([id, { $id, $schema, ...schema }]) => [id, schema])),
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  }
}

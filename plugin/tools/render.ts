import { z } from 'zod'
import { HiveError } from '../../lib/contract/errors.ts'
import { firstChars, oneLine } from '../../lib/contract/text.ts'
import { LIMITS } from '../../lib/contract/vocabulary.ts'
import type { HostTool } from '../host/host.ts'
import type { PageRequest, Pages } from '../inbox/pages/types.ts'

const DESCRIPTION = `Show the person an HTML page: a report, preview, form or choice. Inline all CSS and JS; there is no network, storage or alert(). Workspace images work by relative path (5 MB in all). Height fits the content; pad the body. For light and dark use var(--background), --foreground, --card, --muted, --muted-foreground, --border, --primary, --primary-foreground, --radius, --font-sans, --font-mono, --chart-1 to --chart-6.
To ask, call dshSurface.submit(data, summary) on a click: data is JSON up to 16 KB, summary one line up to 500 characters. The call then waits and returns {answered:true,summary,data,pageId}. Otherwise {answered:false,reason}; after "timeout" the page stays open and its answer comes as a message, so end your turn. A page that asks nothing returns at once.`

const PARAMETERS = {
  type: 'object',
  properties: {
    html: { type: 'string', description: 'Up to 200,000 bytes' },
    path: { type: 'string', description: 'A workspace HTML file, in place of html' },
    title: { type: 'string', description: 'Up to 120 characters' },
    timeoutSeconds: { type: 'number', description: 'At most 3600' },
    pageId: { type: 'string', description: 'Replace that page with a new version' },
    wait: { type: 'boolean', description: 'Default: whether the page submits' },
  },
  additionalProperties: false,
}

/** Models fill the arguments that they do not mean with null or with nothing. */
const optional = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> =>
  z.preprocess(value => (value === null || String(value).trim() === '' ? undefined : value), schema.optional())

const text = z.string('must be text')

const Arguments = z.object(
  {
    html: optional(text),
    path: optional(text.trim()),
    title: optional(
      text
        .transform(oneLine)
        .refine(
          title => firstChars(title, LIMITS.titleChars) === title,
          `is over the limit of ${LIMITS.titleChars} characters: shorten it`,
        ),
    ),
    timeoutSeconds: optional(z.number('must be a number of seconds').positive('must be more than 0')),
    pageId: optional(text.trim()),
    wait: optional(z.boolean('must be true or false')),
  },
  'must be an object',
)

function parseRequest(args: unknown): PageRequest {
  const { data, error } = Arguments.safeParse(args)
  if (error) {
    const faults = error.issues.map(({ path, message }) => `\`${String(path[0] ?? 'arguments')}\` ${message}.`)
    throw new HiveError('INVALID_ARGUMENT', faults.join(' '))
  }
  if ((data.html === undefined) === (data.path === undefined)) {
    throw new HiveError('INVALID_ARGUMENT', 'Give exactly one of `html` (the page) and `path` (a workspace file).')
  }
  return data
}

export const renderTool = (pages: Pages): HostTool => ({
  name: 'render',
  description: DESCRIPTION,
  parameters: PARAMETERS,
  outputSchema: { type: 'string' },
  concurrent: true,
  execute: async (args, call) => JSON.stringify(await pages.render(call, parseRequest(args))),
  render: String,
})

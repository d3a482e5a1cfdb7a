import { z } from 'zod'
import { HiveError } from '../../../lib/contract/errors.ts'
import { oneLine } from '../../../lib/contract/text.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import type { HostTool } from '../../agents/dsh/host.ts'
import type { Pages } from '../../features/inbox/pages/types.ts'
import { hostSchema, parseArguments } from './schema.ts'

const DESCRIPTION = `Show the person an HTML page: a report, preview, form or choice. No network or CDN; workspace images, CSS and JS work by relative path. For light and dark use var(--background), --foreground, --card, --muted, --muted-foreground, --border, --primary, --primary-foreground, --radius, --font-sans, --font-mono, --chart-1 to 6.
To ask, call dshSurface.submit(data, summary) on a click: data is JSON up to 16 KB, summary a line up to 500 characters. This call then waits and returns {answered:true,summary,data,pageId} or {answered:false,reason}. After "timeout" the page stays open and its answer comes as a message, so end your turn. A page that asks nothing returns at once.`

const Arguments = z.strictObject({
  html: z.string().optional().describe('Up to 200,000 bytes'),
  path: z.string().trim().optional().describe('A workspace file, in place of html'),
  title: z.string().overwrite(oneLine).max(LIMITS.titleChars).optional().describe('Up to 120 characters'),
  timeoutSeconds: z.number().min(0).optional().describe('Up to 3600'),
  pageId: z.string().trim().optional().describe('Make a new version of that page'),
  wait: z.boolean().optional().describe('Default: whether the page submits'),
})

export const renderTool = (pages: Pages): HostTool => ({
  name: 'render',
  description: DESCRIPTION,
  parameters: hostSchema(Arguments),
  outputSchema: { type: 'string' },
  concurrent: true,
  async execute(args, call) {
    const request = parseArguments(Arguments, args)
    if ((request.html === undefined) === (request.path === undefined)) {
      throw new HiveError('INVALID_ARGUMENT', 'Give exactly one of html (the page) and path (a workspace file).')
    }
    if (request.timeoutSeconds === 0) request.wait = false
    return JSON.stringify(await pages.render(call, request))
  },
  render: String,
})

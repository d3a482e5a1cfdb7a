import { HiveError } from '../../../lib/contract/errors.ts'
import { StoredFile, UploadQuery } from '../../../lib/contract/files.ts'
import { type Route, route } from '../../doors/http/api/route.ts'
import { readBody } from '../../doors/http/body.ts'

export const BYTES_TYPE = 'application/octet-stream'

/** RFC 8187 leaves fewer characters as they are than `encodeURIComponent` does. */
const encodeName = (name: string): string =>
  encodeURIComponent(name).replace(/['()*]/g, mark => `%${mark.charCodeAt(0).toString(16)}`)

/** For a file that a model may have written, which must never be shown on this origin. */
export const downloadHeaders = (name: string): Record<string, string> => ({
  'content-type': BYTES_TYPE,
  'content-disposition': `attachment; filename*=UTF-8''${encodeName(name)}`,
})

export const fileRoutes: Route[] = [
  route({
    method: 'post',
    path: '/files',
    name: 'uploadFile',
    summary: 'Store a file, to send it with a task',
    description: `The body is the file itself, as ${BYTES_TYPE}. Pass the id in the "files" of POST /relays within a day.`,
    openToSessions: true,
    query: UploadQuery,
    result: StoredFile,
    status: 201,
    async run({ hive, query, c }) {
      const { maxFileBytes } = hive.config
      // A form on another site cannot post this type.
      if (c.req.header('content-type') !== BYTES_TYPE) {
        throw new HiveError('INVALID_ARGUMENT', `Send the file itself as the body, with "Content-Type: ${BYTES_TYPE}".`)
      }
      const tooLarge = `The file is larger than ${maxFileBytes} bytes (maxFileBytes). Send a smaller one, or a part of it.`
      return hive.files.store(query.name, await readBody(c.env.incoming, maxFileBytes, tooLarge))
    },
  }),
  route({
    method: 'get',
    path: '/files/{id}',
    name: 'downloadFile',
    summary: 'Download a file of a request or a reply',
    description: 'A model may have written it, so it is always a download and is never shown on this origin.',
    media: [BYTES_TYPE],
    run({ hive, id, c }) {
      const { name, content } = hive.files.read(id)
      return c.body(content, 200, downloadHeaders(name))
    },
  }),
]

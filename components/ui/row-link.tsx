import Link from 'next/link'
import { memo, type ReactNode } from 'react'

type RowLinkProps = { href: string; className: string; children: string }

/** A link in a row of a live list. It prefetches nothing, and renders again only when it changes itself. */
export const RowLink = memo(function RowLink(props: RowLinkProps): ReactNode {
  return <Link {...props} prefetch={false} />
})

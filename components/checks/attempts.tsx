import { Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { InlineError } from '@/components/ui/states.tsx'
import type { Relay } from '@/lib/contract/relays.ts'
import { useChecks } from '@/lib/queries/checks.ts'
import { CheckRunRow } from './check-run.tsx'

/** A summary has its command between backticks. */
function withCode(summary: string): ReactNode {
  const [, before, command, after] = /^([^`]*)`(.+)`([^`]*)$/.exec(summary) ?? []
  if (!command) return summary
  return (
    <>
      {before}
      <code className="font-mono">{command}</code>
      {after}
    </>
  )
}

/** Each of a task's claims, with the checks that ran on it and why it was rejected. Attempt 0 is what came before any. */
export function Attempts({ relay }: { relay: Relay }): ReactNode {
  const t = useTranslations('checks')
  const { data: runs = [], error } = useChecks(relay.id)
  const { rejections = [], maxAttempts = 1, reviewers = [], checks = [] } = relay.verificationDetail ?? {}
  const claims = relay.verification?.attempts ?? 0
  const byAttempt = Map.groupBy(runs, run => run.attempt ?? 0)
  const attempts = Array.from({ length: claims + 1 }, (_, at) => at).filter(at => at > 0 || byAttempt.has(0))
  const last = runs.at(-1)
  if (attempts.length === 0 && checks.length === 0) return <InlineError error={relay.verification && error} />

  return (
    <section aria-label={t('title')} className="card divide-y overflow-hidden">
      {attempts.map(at => {
        const rejection = rejections.findLast(({ attempt }) => attempt === at)
        const isAccepted = at === claims && relay.verification?.state === 'passed'
        return (
          <div key={at} className="pb-1">
            <h3 className="flex justify-between gap-2 px-3 pt-2.5 pb-1 font-medium text-muted text-xs">
              {at === 0 ? t('before') : t('attempt', { at, of: maxAttempts })}
              {isAccepted && !relay.unchanged && (
                <span className="text-success">{t(reviewers.length > 0 ? 'approved' : 'accepted')}</span>
              )}
            </h3>
            <ul>
              {byAttempt.get(at)?.map(run => (
                <CheckRunRow key={run.id} run={run} isNews={run === last && run.state !== 'passed'} />
              ))}
            </ul>
            {rejection && (
              <p className="flex gap-2 px-3 py-1.5 text-xs wrap-anywhere">
                <Undo2 className="size-3.5 text-danger" />
                <span>
                  <span className="font-medium text-danger">{t(`rejected.${rejection.verifier}`)}</span>{' '}
                  <span className="text-muted">{withCode(rejection.summary)}</span>
                </span>
              </p>
            )}
          </div>
        )
      })}
      {claims === 0 && checks.length > 0 && (
        <p className="px-3 py-2.5 text-muted text-xs wrap-anywhere">
          {t('mustPass')} <code className="font-mono text-ink">{checks.join(' && ')}</code>
        </p>
      )}
      <InlineError error={error} />
    </section>
  )
}

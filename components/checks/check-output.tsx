import { useMutation } from '@tanstack/react-query'
import clsx from 'clsx'
import { lazy, type ReactNode, Suspense } from 'react'
import { useTranslations } from 'use-intl'
import { InlineError } from '@/components/ui/states.tsx'
import { useErrorToast } from '@/components/ui/use-error-text.ts'
import { api } from '@/lib/live/client.ts'
import { SHOWN_OUTPUT_CHARS, useCheckOutput } from '@/lib/queries/checks.ts'
import { downloadContent } from '@/lib/view/download.ts'

const AnsiText = lazy<(props: { text: string }) => ReactNode>(() =>
  import('./ansi-text.tsx').catch(() => ({ default: ({ text }: { text: string }) => text })),
)

async function saveLog(checkId: string): Promise<void> {
  const { output } = await api.getCheckOutput(checkId, {})
  downloadContent(output, `${checkId}.log`)
}

/** What a run has printed, as it grows. */
export function CheckOutput({ id, className = 'max-h-80' }: { id: string; className?: string }): ReactNode {
  const t = useTranslations('checks')
  const { data, error } = useCheckOutput(id)
  const save = useMutation({ mutationFn: () => saveLog(id), onError: useErrorToast() })
  if (!data && error) return <InlineError error={error} />
  const text = data?.output.trimEnd().replace(/^\n+/, '')
  return (
    // A reversed column stays at its end as it grows, unless the reader has scrolled up.
    <section
      aria-label={t('output')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className={clsx('flex flex-col-reverse overflow-y-auto bg-sunken px-3 py-2 font-mono text-xs/5', className)}
    >
      <pre className="grow whitespace-pre-wrap wrap-anywhere">
        <Suspense>{text && <AnsiText text={text} />}</Suspense>
        {data && !text && <span className="text-faint">{t(data.running ? 'noOutputYet' : 'noOutput')}</span>}
      </pre>
      {data && data.nextOffset > SHOWN_OUTPUT_CHARS && (
        <button type="button" onClick={() => save.mutate()} className="link mb-2 self-start font-sans">
          {t('wholeLog')}
        </button>
      )}
    </section>
  )
}

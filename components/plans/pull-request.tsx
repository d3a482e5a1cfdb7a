import { useQuery } from '@tanstack/react-query'
import { Copy, FileText } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { useCopy } from '@/components/ui/copy.tsx'
import { Dialog } from '@/components/ui/dialog.tsx'
import { TextArea } from '@/components/ui/field.tsx'
import { InlineError, Skeleton } from '@/components/ui/states.tsx'
import { toast } from '@/components/ui/toast.ts'
import { api } from '@/lib/live/client.ts'
import { relaysOfTasks } from '@/lib/plans/relays.ts'

async function markdownOf(name: string): Promise<string> {
  const [plan, { currency }, { markdownOfPlan, summarize }] = await Promise.all([
    api.getPlan(name),
    api.getBudgets(),
    import('@/lib/plans/summary.ts'),
  ])
  return markdownOfPlan(summarize(plan, await relaysOfTasks(api, plan.tasks), currency))
}

function PullRequestDialog({ name, onClose }: { name: string; onClose(): void }): ReactNode {
  const t = useTranslations('plans.branch')
  const words = useTranslations('ui')
  const copy = useCopy()
  const { data: text, error } = useQuery({
    queryKey: ['plan-markdown', name],
    queryFn: () => markdownOf(name),
    gcTime: 0,
  })

  async function copyAndClose(): Promise<void> {
    if (!(await copy(text ?? ''))) return
    toast.success(words('copied'))
    onClose()
  }

  const button = (
    <Button variant="primary" icon={Copy} disabled={!text} onClick={copyAndClose}>
      {words('copy')}
    </Button>
  )
  return (
    <Dialog title={t('pullRequest')} onClose={onClose} footer={button}>
      {text && (
        <TextArea readOnly wrap="off" aria-label={t('pullRequest')} value={text} className="font-mono text-xs/5!" />
      )}
      {!text && (error ? <InlineError error={error} /> : <Skeleton />)}
    </Dialog>
  )
}

/** The same Markdown as `report --plan --markdown`. */
export function PullRequestButton({ name }: { name: string }): ReactNode {
  const t = useTranslations('plans.branch')
  const [shown, setShown] = useState(false)
  return (
    <>
      <Button icon={FileText} onClick={() => setShown(true)}>
        {t('pullRequest')}
      </Button>
      {shown && <PullRequestDialog name={name} onClose={() => setShown(false)} />}
    </>
  )
}

import { useMutation } from '@tanstack/react-query'
import { FolderOpen, ListChecks, Play } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useRef, useState } from 'react'
import { useTranslations } from 'use-intl'
import { FolderField } from '@/components/sessions/folder-field.tsx'
import { Button } from '@/components/ui/button.tsx'
import { Checkbox } from '@/components/ui/checkbox.tsx'
import { TextArea } from '@/components/ui/field.tsx'
import { Section } from '@/components/ui/page.tsx'
import { InlineError } from '@/components/ui/states.tsx'
import { useSend } from '@/components/ui/use-send.ts'
import type { PlanBody, PlanCheck } from '@/lib/contract/plans.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { submitPlan } from '@/lib/plans/faults.ts'
import { routes } from '@/lib/view/routes.ts'
import { RunDialog } from './effects.tsx'
import { useStarted } from './use-started.ts'
import { Preview, Refusal } from './verdict.tsx'

/** A browser never tells where a file lies, so `folder` is typed. It belongs to this plan, and leaves with it. */
export type PlanDraft = { text: string; again: boolean; folder: string }

const BLANK: PlanDraft = { text: '', again: false, folder: '' }

const EXAMPLE = `name: nightly
budget: 5
into: hive/nightly
pools:
  coders: { cwd: ., size: 4, worktree: true, check: npm test }
tasks:
  - Fix the flaky API tests
  - Add paging to the search`

const isSame = (one: PlanDraft | undefined, other: PlanDraft): boolean =>
  one?.text === other.text && one.again === other.again && one.folder === other.folder

/** `editing` is a plan that has run, and what the form then begins with. */
export function PlanForm({ editing }: { editing?: { name: string; draft: PlanDraft } }): ReactNode {
  const t = useTranslations('plans.form')
  const router = useRouter()
  const sayStarted = useStarted()
  const picker = useRef<HTMLInputElement>(null)
  const [asking, setAsking] = useState<PlanCheck>()
  const [unreadable, setUnreadable] = useState<string>()
  const [tried, setTried] = useState<PlanDraft>()
  const tooLarge = t('tooLarge', { limit: LIMITS.planBytes })

  async function submit<Result>(
    { text, ...options }: PlanDraft,
    route: (plan: PlanBody) => Promise<Result>,
  ): Promise<Result> {
    if (new Blob([text]).size > LIMITS.planBytes) throw new Error(tooLarge)
    // The YAML library is no part of the first load.
    const { readPlanFile } = await import('@/lib/plans/file.ts')
    return submitPlan(readPlanFile(text), options, route)
  }

  const check = useMutation({ mutationFn: (given: PlanDraft) => submit(given, api.checkPlan) })
  const run = useSend({
    name: editing ? `plan-edit:${editing.name}` : 'plan',
    blank: editing?.draft ?? BLANK,
    leaves: true,
    send: (_draft, once, given: PlanDraft) => submit(given, plan => api.runPlan(plan, once)),
    onSent(started) {
      sayStarted(started)
      router.push(routes.plan(started.name))
    },
  })
  const given = { ...BLANK, ...run.draft }
  const empty = given.text.trim() === ''
  // A verdict is shown only beside the very plan that it is about.
  const checked = isSame(check.variables, given) ? check : undefined

  function edit(change: Partial<PlanDraft>): void {
    setUnreadable(undefined)
    run.setDraft(draft => ({ ...draft, ...change }))
  }

  function checkNow(plan: PlanDraft): void {
    setTried(undefined)
    check.mutate(plan)
  }

  function runNow(): void {
    setTried(given)
    run.submit(given)
  }

  /** A run that would change more than its own tasks asks first. */
  function checkAndRun(): void {
    setTried(undefined)
    check.mutate(given, { onSuccess: found => (found.warnings.length > 0 ? setAsking(found) : runNow()) })
  }

  async function open(file: File): Promise<void> {
    if (file.size > LIMITS.planBytes) return setUnreadable(tooLarge)
    try {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()).replace(/\r\n?/g, '\n')
      // Another file may lie elsewhere, so its folder is asked for again. One typed for an empty form is meant for it.
      const opened = { text, folder: empty ? given.folder : '' }
      edit(opened)
      checkNow({ ...given, ...opened })
    } catch {
      setUnreadable(t('notText'))
    }
  }

  const opener = (
    <Button icon={FolderOpen} onClick={() => picker.current?.click()}>
      {t('open')}
    </Button>
  )
  return (
    <>
      <Section title={t('title')} action={opener}>
        <input
          ref={picker}
          type="file"
          accept=".yaml,.yml,.json"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) void open(target.files[0])
            // So that the same file can be opened again once it is mended.
            target.value = ''
          }}
        />
        <p className="text-muted">{t(editing ? 'aboutEdit' : 'about')}</p>
        <TextArea
          aria-label={t('text')}
          spellCheck={false}
          wrap="off"
          placeholder={EXAMPLE}
          value={given.text}
          onChange={event => edit({ text: event.target.value })}
          className="min-h-40 font-mono text-xs/5!"
        />
        <div className="flex flex-wrap items-end gap-x-4 gap-y-3">
          <FolderField
            label={t('folder')}
            placeholder={t('folderHint')}
            value={given.folder}
            onChange={folder => edit({ folder })}
            className="flex-1 basis-72"
          />
          <div className="flex h-8 items-center">
            <Checkbox label={t('again')} checked={given.again} onChange={again => edit({ again })} />
          </div>
          <div className="ml-auto flex gap-2">
            <Button icon={ListChecks} disabled={empty} busy={checked?.isPending} onClick={() => checkNow(given)}>
              {t('check')}
            </Button>
            <Button variant="primary" icon={Play} disabled={empty} busy={run.busy} onClick={checkAndRun}>
              {t('run')}
            </Button>
          </div>
        </div>
        <InlineError error={unreadable} />
        <Refusal error={isSame(tried, given) ? run.error : checked?.error} text={given.text} />
      </Section>
      {checked?.data && <Preview check={checked.data} />}
      {asking && (
        <RunDialog
          check={asking}
          busy={run.busy}
          error={tried && run.error}
          onRun={runNow}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  )
}

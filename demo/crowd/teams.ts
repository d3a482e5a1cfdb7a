export interface Team {
  workspace: string
  lead: string
  goal: string
  /** One worker for each. */
  areas: string[]
  task(area: string): string
}

const list = (names: string): string[] => names.split(', ')

export const TEAMS: Team[] = [
  {
    workspace: 'storefront',
    lead: 'Accessibility lead',
    goal: 'Make every storefront page usable by keyboard and screen reader.',
    areas: list(
      'Home page, Search, Product page, Cart, Checkout, Account, Order history, Wish list, Reviews, Help centre',
    ),
    task: area => `Audit ${area} for keyboard traps and missing labels, and fix the worst one.`,
  },
  {
    workspace: 'billing',
    lead: 'Migration lead',
    goal: 'Move billing from floating-point amounts to integer cents.',
    areas: list('Invoices, Refunds, Tax, Coupons, Payouts, Currencies, Statements, Subscriptions, Disputes, Receipts'),
    task: area => `Convert the next module of ${area} to integer cents, with a test for rounding.`,
  },
  {
    workspace: 'mobile',
    lead: 'Crash triage lead',
    goal: "Work through this week's crash reports, most frequent first.",
    areas: list('Sign-in, Camera, Offline sync, Push, Maps, Widgets, Deep links, Wallet, Onboarding, Tablet layout'),
    task: area => `Find the cause of the top crash in ${area}, and propose a fix.`,
  },
  {
    workspace: 'data-platform',
    lead: 'Pipeline lead',
    goal: 'Get the nightly pipeline under two hours.',
    areas: list('Ingest, Dedupe, Sessionize, Attribution, Forecasts, Exports, Backfills, Alerts, Lineage, Warehouse'),
    task: area => `Profile the ${area} job, and speed up its slowest stage.`,
  },
  {
    workspace: 'docs-zh',
    lead: '翻译负责人',
    goal: '把用户手册全部译成中文，术语保持一致。',
    areas: list('快速入门, 安装指南, 配置参考, 命令行, 权限管理, 部署, 故障排查, 升级说明, 常见问题, 术语表'),
    task: area => `翻译「${area}」的下一节，并核对其中的示例。`,
  },
]

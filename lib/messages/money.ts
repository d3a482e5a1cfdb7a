export const money = {
  cost: 'Cost',
  unpriced: 'Unpriced',
  unknown: 'Unknown',
  of: 'of {budget}',
  noBudget: 'no budget',
  budget: 'Budget',
  budgetIn: 'Budget in {currency}',
  noLimit: 'None',
  budgetHint: 'When either is spent, you are asked. They do not cover outside agents.',
  budgetUsed: 'Budget used',
  notEnforced: 'The budget cannot be enforced.',
  noPrices: 'No model has a price yet. Set “prices” in the plugin’s config.',
  noPriceFor: 'There is no price for {models}. Add it to “prices” in the plugin’s config.',
  unreported: 'Some of the work, such as an outside agent’s, does not report what it uses, so its cost is unknown.',
  outage:
    '<b>{provider} has not answered for <time></time>.</b> {count, plural, =0 {Work goes on} one {One task waits, and goes on} other {# tasks wait, and go on}} once it is back.',
  decide: 'Decide',
}

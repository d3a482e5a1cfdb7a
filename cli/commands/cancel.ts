import type { Command } from 'commander'
import { connect } from '../connection.ts'
import { chainIdOf, refuseChainId } from '../lookup.ts'
import { examples, hiveId } from '../options.ts'
import { note, printJson } from '../terminal/output.ts'

export function addCancel(program: Command): void {
  program
    .command('cancel')
    .description('cancel a relay and all the work that it started')
    .argument('<id>', 'the relay or, with --chain, the chain or any relay in it', hiveId)
    .option('--chain', 'stop the whole chain')
    .addHelpText('after', examples('cancel <relay>', 'cancel --chain <chain or relay>'))
    .action(async (id: string, { chain }: { chain?: boolean }, command: Command) => {
      const { api, json } = connect(command)
      if (!chain) await refuseChainId(api, id)
      const ended = chain ? await api.stopChain(await chainIdOf(api, id)) : await api.cancelRelay(id)
      if (json) printJson(ended)
      else note(`${ended.id} is ${ended.state}: ${ended.label}`)
    })
}

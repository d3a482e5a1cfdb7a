// What every kind of agent must do. A kind that another hive runs has only the first case.
// Each case takes a subject:
//
//   kind            the kind, or a registry that has it; its methods may be asynchronous, so that it can run in another process
//   told(id)        the facts that its listeners have heard of a participant so far
//   participant()   makes an idle one, and gives { id, take(), finish(text), occupy() }:
//                     take      resolves with the text of the next letter, once it has read it in a turn that goes on
//                     finish    ends that turn with this text
//                     occupy    begins a turn that reads no letter, or otherwise keeps it from reading until `finish`

import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'

const GIVE_UP_MS = 30_000

const letter = text => ({
  id: `m-${randomUUID()}`,
  text,
  summary: text,
  card: { kind: 'resume', from: null, relayIds: [] },
})

async function untilTold({ told }, id, type, count = 1) {
  for (const since = Date.now(); Date.now() - since < GIVE_UP_MS; await sleep(5)) {
    const facts = (await told(id)).filter(fact => 'turn' in fact)
    if (facts.filter(fact => fact.type === type).length >= count) return facts
  }
  throw new Error(`${id} did not tell ${count} of ${type}`)
}

async function untilChanged({ told }, id, isChange) {
  for (const since = Date.now(); Date.now() - since < GIVE_UP_MS; await sleep(5)) {
    if ((await told(id)).some(isChange)) return
  }
  throw new Error(`${id} did not tell of its change`)
}

const readsIn = facts =>
  facts.flatMap(fact => (fact.type === 'read' && fact.input.kind === 'mail' ? fact.input.id : []))

async function offered({ kind, participant }, text = 'A letter') {
  const member = await participant()
  const since = await kind.cursor(member.id)
  const mail = letter(text)
  assert.equal(await kind.offer(member.id, mail, 'followup', since), true)
  return { member, mail, since }
}

export const CONFORMANCE = {
  async 'it describes its participants, and no others'({ kind, participant }) {
    const { id } = await participant()
    assert.equal((await kind.participant(id)).id, id)
    assert((await kind.participants()).some(each => each.id === id))
    assert.equal(await kind.status(id), 'idle')
    assert.equal(await kind.participant(`${id}-unknown`), null)
  },

  async 'a letter is read whole, in a turn whose facts come in order'(subject) {
    const { member, mail, since } = await offered(subject, '第一行\r\n<b>two</b>')
    assert((await member.take()).includes(mail.text))
    await untilTold(subject, member.id, 'read')
    assert.equal(await subject.kind.status(member.id), 'running')
    await member.finish('Done')

    const facts = (await untilTold(subject, member.id, 'turn-ended')).filter(fact => fact.seq > since)
    assert.deepEqual([facts[0].type, facts.at(-1).type], ['turn-started', 'turn-ended'])
    assert.deepEqual(readsIn(facts), [mail.id])
    assert.equal(new Set(facts.map(fact => fact.turn)).size, 1)
    assert(
      facts.every((fact, at) => at === 0 || fact.seq > facts[at - 1].seq),
      'cursors grow',
    )
  },

  async 'an unread letter that is offered twice is read once, and a read one is refused'(subject) {
    const { kind } = subject
    const member = await subject.participant()
    await member.occupy()
    const [mail, since] = [letter('Twice'), await kind.cursor(member.id)]
    for (const _ of [1, 2]) assert.equal(await kind.offer(member.id, mail, 'followup', since), true)
    await member.finish('Free')
    await member.take()
    await member.finish('Done')
    await untilTold(subject, member.id, 'read')

    assert.equal(await kind.offer(member.id, mail, 'followup', since), false)
    const last = letter('Last')
    await kind.offer(member.id, last, 'followup', await kind.cursor(member.id))
    assert((await member.take()).includes('Last'))
    await member.finish('Done')
    await kind.flush(member.id)
    assert.deepEqual(readsIn(await subject.told(member.id)), [mail.id, last.id])
  },

  async 'a revoked letter is never read, and a read one cannot be revoked'(subject) {
    const { kind } = subject
    const member = await subject.participant()
    await member.occupy()
    const [revoked, kept] = [letter('Revoked'), letter('Kept')]
    for (const mail of [revoked, kept]) await kind.offer(member.id, mail, 'followup', await kind.cursor(member.id))
    assert.equal(await kind.revoke(member.id, revoked.id), true)
    await member.finish('Free')
    assert((await member.take()).includes('Kept'))
    assert.equal(await kind.revoke(member.id, kept.id), false)
    await member.finish('Done')
    assert.deepEqual(readsIn(await subject.told(member.id)), [kept.id])
  },

  async 'stored facts are those that were told, from any cursor'(subject) {
    const { kind } = subject
    const { member, since } = await offered(subject)
    await member.take()
    await member.finish('Done')
    const facts = (await untilTold(subject, member.id, 'turn-ended')).filter(fact => fact.seq > since)
    await kind.flush(member.id)
    assert.deepEqual(await kind.factsSince(member.id, since), facts)
    assert.deepEqual(await kind.factsSince(member.id, facts[0].seq), facts.slice(1))
    assert.deepEqual(await kind.factsSince(member.id, await kind.cursor(member.id)), [])
    assert.equal(await kind.factsSince(`${member.id}-unknown`, -1), null)
  },

  async 'aborting ends that turn as stopped, and no other turn'(subject) {
    const { kind } = subject
    const { member } = await offered(subject)
    await member.take()
    const { turn } = (await untilTold(subject, member.id, 'read')).at(-1)
    await kind.abortTurn(member.id, turn - 1)
    assert.equal(await kind.status(member.id), 'running')
    await kind.abortTurn(member.id, turn)
    assert.equal((await untilTold(subject, member.id, 'turn-ended')).at(-1).ending.kind, 'stopped')
  },

  async 'a stop ends the running turn, and the transcript shows the mail that it read'(subject) {
    const { kind } = subject
    const { member } = await offered(subject, 'For the record')
    await member.take()
    await untilTold(subject, member.id, 'read')
    await kind.stop(member.id)
    assert.equal((await untilTold(subject, member.id, 'turn-ended')).at(-1).ending.kind, 'stopped')

    const { entries, hasMore } = await kind.transcript(member.id, { limit: 100 })
    const mail = entries.find(entry => entry.kind === 'mail' && entry.text.includes('For the record'))
    assert(mail && !hasMore, 'the transcript has the mail')
    const earlier = await kind.transcript(member.id, { limit: 100, beforeSeq: mail.seq })
    assert.deepEqual(earlier.entries, entries.slice(0, entries.indexOf(mail)))
  },

  async 'a new title and an archiving are told, and archiving twice is harmless'(subject) {
    const { kind } = subject
    const { id } = await subject.participant()
    await kind.renameSession(id, '新名字')
    await untilChanged(subject, id, ({ facts }) => facts?.title === '新名字')
    assert.equal((await kind.participant(id)).title, '新名字')

    for (const _ of [1, 2]) await kind.archiveSession(id)
    await untilChanged(subject, id, ({ type, facts }) => type === 'session-deleted' || facts?.archived)
    assert.notEqual((await kind.participant(id))?.archived, false)
  },
}

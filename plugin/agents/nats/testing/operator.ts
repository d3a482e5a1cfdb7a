// What NATS's `nsc` would make: an operator, its accounts, and credentials files for their users.

import { nkeys } from '@nats-io/transport-node'

const encode = value => Buffer.from(JSON.stringify(value)).toString('base64url')

function jwtOf(issuer, subject, nats) {
  const sub = subject.getPublicKey()
  const claims = { jti: sub, iat: 1, iss: issuer.getPublicKey(), sub, nats: { ...nats, version: 2 } }
  const signed = `${encode({ typ: 'JWT', alg: 'ed25519-nkey' })}.${encode(claims)}`
  return `${signed}.${Buffer.from(issuer.sign(Buffer.from(signed))).toString('base64url')}`
}

const UNLIMITED = { subs: -1, data: -1, payload: -1 }

function credsIn(account) {
  const user = nkeys.createUser()
  const block = (name, text) => `-----BEGIN ${name}-----\n${text}\n------END ${name}------\n\n`
  const jwt = jwtOf(account, user, { type: 'user', ...UNLIMITED })
  return block('NATS USER JWT', jwt) + block('USER NKEY SEED', Buffer.from(user.getSeed()))
}

/** The broker's settings, and the text of two credentials files. It does not know the stranger's account. */
export function operatorMode() {
  const [operator, system, account] = [nkeys.createOperator(), nkeys.createAccount(), nkeys.createAccount()]
  const preload = (key, more) => {
    const limits = { ...UNLIMITED, conn: -1, imports: -1, exports: -1, wildcards: true, ...more }
    return `${key.getPublicKey()}: "${jwtOf(operator, key, { type: 'account', limits })}"`
  }
  const settings = `
    operator: "${jwtOf(operator, operator, { type: 'operator' })}"
    system_account: ${system.getPublicKey()}
    resolver: MEMORY
    resolver_preload {
      ${preload(system)}
      ${preload(account, { disk_storage: -1, streams: -1, consumer: -1 })}
    }`
  return { settings, creds: credsIn(account), strangersCreds: credsIn(nkeys.createAccount()) }
}

export const hosts = {
  title: 'Hosts',
  on: 'On host {name}',
  away: '{name} is away',
  here: 'This host',
  online: 'Online',
  lastSeen: 'Away, last seen <time></time>',
  sessions: '{count, plural, one {# session} other {# sessions}}',
  remove: 'Remove',
  removeNamed: 'Remove {name}',
  confirm: {
    title: 'Remove this host?',
    effect: 'Do this only if it is gone for good. The tasks that wait for it fail, and its sessions leave the lists.',
    keep: 'Keep it',
  },
  broker: {
    connecting: 'Connecting to the broker at {address}…',
    unreachable: 'The broker at {address} does not answer. Work on this host goes on, and tasks for other hosts wait.',
    unauthorized: 'The broker at {address} refuses this host. Check nats.url or nats.credsFile.',
    'no-jetstream':
      'The broker at {address} gives this host no JetStream. Start it with -js, and enable that for this host’s account.',
    refused: 'The broker at {address} refuses what this host needs. It says: {cause}',
    'name-taken': 'Another host has this name, so this one works alone. Change nats.host, and restart DSH.',
  },
  unreadable: 'Messages from {name} cannot be read here, and are kept. Run “session-hive doctor” to see why.',
} as const

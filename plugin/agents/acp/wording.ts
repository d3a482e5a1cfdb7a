// What the hive says to a started agent, beside its mail.

export const introduction = (cwd: string, readOnly: boolean): string =>
  `Session Hive started you for this, and nobody watches you work. ${
    readOnly
      ? 'You can write no file but temporary ones.'
      : `You can write only in ${cwd} and the temporary folder, and no permission widens that.`
  } Whatever you leave running ends with your turn.`

export const repeated = (texts: string[]): string =>
  `You were started again, so here is the earlier mail about this work. Part of it may be done already: look at your folder first.\n\n${texts.join('\n\n')}\n\nThe newest mail follows.`

export const GO_ON = 'The hive paused you. Go on from where you were.'

export const AFTER_STEER = 'Then go on with your task.'

export const AFTER_REFUSAL = 'That permission was refused. Go on without it, or say why you cannot do the task.'

export const END_TURN = 'End your turn now. If more is due to you, you are woken with it.'

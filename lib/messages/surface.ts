// The page viewer also runs inside DSH, where there is no message provider, so its words are plain values.

const en = {
  from: (session: string): string => `From ${session}`,
  states: {
    open: 'Waiting for you',
    answered: 'Answered',
    dismissed: 'Dismissed',
    lapsed: 'Lapsed',
    withdrawn: 'Withdrawn',
    superseded: 'Replaced',
    displayed: 'View only',
  },
  versions: 'Version',
  version: (version: number): string => `Version ${version}`,
  older: 'This is an older version, and takes no answer.',
  showNewest: 'Show the newest',
  enterFull: 'Full screen',
  exitFull: 'Exit full screen',
  answer: 'Answer',
  data: 'Data sent',
  loading: 'Loading the page…',
  notLoaded: 'The page could not be loaded.',
  reload: 'Reload page',
  hide: 'Hide',
  alreadyAnswered: 'This page already has an answer.',
  closed: 'This page is not waiting for an answer.',
  sending: 'An answer is already on its way.',
  incidents: {
    threw: 'The page has a script error, and parts of it may not work.',
    link: 'Pages cannot open links. This one leads to',
    refused: 'That answer was not recorded.',
    unprompted: 'The page tried to answer without a click from you. Nothing was sent.',
    left: 'The page tried to go to another address, and was stopped.',
    flooded: 'The page sent too many messages, and was stopped.',
  },
}

export type SurfaceWords = typeof en

const zh: SurfaceWords = {
  from: session => `来自 ${session}`,
  states: {
    open: '等你回答',
    answered: '已回答',
    dismissed: '已忽略',
    lapsed: '已失效',
    withdrawn: '已撤回',
    superseded: '已被新版取代',
    displayed: '仅供查看',
  },
  versions: '版本',
  version: version => `第 ${version} 版`,
  older: '这是旧版本，不再接受回答。',
  showNewest: '查看最新版',
  enterFull: '全屏',
  exitFull: '退出全屏',
  answer: '回答',
  data: '提交的数据',
  loading: '正在加载页面…',
  notLoaded: '页面加载失败。',
  reload: '重新加载页面',
  hide: '隐藏',
  alreadyAnswered: '此页面已有回答。',
  closed: '此页面没有在等待回答。',
  sending: '已有一个回答正在提交。',
  incidents: {
    threw: '页面脚本出错，部分功能可能无法使用。',
    link: '页面不能打开链接。此链接指向',
    refused: '这次回答未被记录。',
    unprompted: '页面试图在你没有点击的情况下提交回答，未发送任何内容。',
    left: '页面试图跳转到其他地址，已被停止。',
    flooded: '页面发送的消息过多，已被停止。',
  },
}

export const SURFACE_WORDS = { en, zh }

import { readFileSync } from 'node:fs'

const list = readFileSync(new URL('stations.txt', import.meta.url), 'utf8')

export const STATIONS = list.trim().split('\n')

export function findStation(name) {
  return STATIONS.find(station => station.toLowerCase() === name.toLowerCase())
}

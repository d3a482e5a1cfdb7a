const STATIONS = ['Brest', 'Dover', 'Qingdao', 'Halifax']

export function findStation(name) {
  return STATIONS.find(station => station === name)
}

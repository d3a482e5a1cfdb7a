/** Reads a line such as "04:12 6.84". */
export function parseTide(line) {
  const [time, meters] = line.split(' ')
  return { time, height: Number(meters) }
}

export function formatTide(tide) {
  return `${tide.height.toFixed(1)} m at ${tide.time}`
}

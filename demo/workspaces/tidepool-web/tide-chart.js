export const points = tides => tides.map(tide => ({ x: Date.parse(tide.time), y: tide.height }))

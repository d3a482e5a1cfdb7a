export function formatHeight(meters) {
  return `${meters} m`
}

export function formatTime(time) {
  return new Date(time).toISOString().slice(11, 16)
}

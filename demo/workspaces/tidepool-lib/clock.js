function minutesOf(time) {
  const [hours, minutes] = time.split(':').map(Number)
  return hours * 60 + minutes
}

export function minutesUntil(now, tide) {
  return minutesOf(tide) - minutesOf(now)
}

// Loaded before a host, so that its clock is an hour ahead of the others'.
const now = Date.now
Date.now = () => now() + 60 * 60 * 1000

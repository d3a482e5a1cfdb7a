export function restrain(): void {
  // A page that focuses a field as it loads would take the keys that are meant for the inbox or the composer.
  const { focus } = HTMLElement.prototype
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus() || navigator.userActivation?.isActive) focus.call(this, options)
  }
  // No content policy covers WebRTC, and Chromium enforces the guard's allowlist by ending the frame's process.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) Reflect.deleteProperty(window, name)
}

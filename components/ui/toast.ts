type Options = { description?: string; action?: { label: string; onClick(): void } }

/** The toast library is no part of the first load. Where it cannot be fetched, a failure must still be told. */
function show(kind: 'success' | 'error', message: string, options?: Options): void {
  void import('./toaster.tsx').then(
    ({ showToast }) => showToast(kind, message, options),
    () => kind === 'error' && alert([message, options?.description].filter(Boolean).join('\n')),
  )
}

/** Inside a dialog, show a failure with `InlineError` instead. */
export const toast = {
  success: (message: string, options?: Options): void => show('success', message, options),
  error: (message: string, options?: Options): void => show('error', message, options),
}

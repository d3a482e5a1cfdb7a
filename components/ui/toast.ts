type Options = { description?: string; action?: { label: string; onClick(): void } }

/** The toast library loads with the first toast. */
function show(kind: 'success' | 'error', message: string, options?: Options): void {
  void import('./toaster.tsx').then(({ showToast }) => showToast(kind, message, options))
}

/** A modal dialog covers toasts, so show a failure inside one with `InlineError`. */
export const toast = {
  success: (message: string, options?: Options): void => show('success', message, options),
  error: (message: string, options?: Options): void => show('error', message, options),
}

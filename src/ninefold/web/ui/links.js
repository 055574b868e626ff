// Handing a link to someone else.

/** Whether this page's address means nothing to another device. */
export const isLoopback = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** @param {HTMLInputElement} field */
export async function copyField(field) {
  field.select();
  // Over plain HTTP there is only the old way.
  await navigator.clipboard?.writeText(field.value).catch(() => document.execCommand("copy"));
  if (!navigator.clipboard) document.execCommand("copy");
}

// Handing a link to someone else.

/** Whether this page's address means nothing to another device. */
export const isLoopback = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** Tells whether the browser let it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field */
export async function copyField(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is only the old way.
    return document.execCommand("copy");
  }
}

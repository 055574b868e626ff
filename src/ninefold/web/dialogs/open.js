// Dialogs that play can do without are loaded when first opened.
import { attempt } from "../shell/attempt.js";
import { loadStyle } from "../ui/dom.js";

let loading = false;

/** @param {"menu" | "mode" | "options" | "keys"} name */
export async function open(name) {
  if (loading) return;
  loading = true;
  await attempt(async () => {
    const [dialog] = await Promise.all([
      import(`../dialogs/${name}.js`),
      loadStyle("dialogs/dialogs.css"),
    ]);
    dialog.show();
  });
  loading = false;
}

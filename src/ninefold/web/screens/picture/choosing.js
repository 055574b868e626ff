// The ways to hand over a picture: the camera, a file, or the clipboard.
import { navigate } from "../../shell/navigation.js";
import { button, el } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** Chrome gives a HEIC file no type, so its name counts too.
 * @param {Blob} file */
export const isPicture = (file) =>
  /^image\/(?!svg)|^application\/pdf$/.test(file.type) ||
  (file instanceof File && /\.hei[cf]$/i.test(file.name));

/** Goes to the screen that reads them.
 * @param {Blob[]} files */
export const openPictures = (files) => navigate("/picture", { state: { files } });

/** @type {(take: (files: Blob[]) => void) => HTMLElement} */
export function pictureButtons(take) {
  /** @param {Record<string, string | boolean>} attributes */
  function picker(attributes) {
    const input = el("input", { type: "file", hidden: true, ...attributes });
    input.addEventListener("change", () => {
      if (input.files?.length) take([...input.files]);
      input.value = "";
    });
    return input;
  }
  const camera = picker({ accept: "image/*", capture: "environment" });
  const chooser = picker({ accept: "image/*,.heic,.heif,.pdf", multiple: true });
  // A desktop browser ignores `capture`, so that there both buttons would do the same.
  const hasCamera = matchMedia("(pointer: coarse)").matches;
  const primary = { class: "button primary" };
  return el(
    "div",
    { class: "actions picture-buttons" },
    hasCamera && button(say("picture.take"), () => camera.click(), { ...primary, icon: "picture" }),
    button(say("picture.choose"), () => chooser.click(), {
      ...(!hasCamera && primary),
      icon: "open",
    }),
    camera,
    chooser,
  );
}

/** @type {(take: (files: Blob[]) => void, signal: AbortSignal) => void} */
export function takePastedPictures(take, signal) {
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const pictures = [...(event.clipboardData?.files ?? [])].filter(isPicture);
    // Cells copied from a spreadsheet come as text and as a picture of it. The text is surer.
    const isForField = event.target instanceof HTMLTextAreaElement;
    if (!pictures.length || (isForField && event.clipboardData?.getData("text/plain"))) return;
    event.preventDefault();
    take(pictures);
  }
  addEventListener("paste", onPaste, { signal });
}

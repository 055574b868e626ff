// A photo at a size that a phone's connection can bear.

const MOST_PIXELS = 4_000_000;
/** A screenshot below this goes as it is, since JPEG would only blur its small sums. */
const SMALL_BYTES = 700_000;

/** A file that this browser cannot decode is left for the engine, which knows more kinds.
 * @type {(file: Blob) => Promise<Blob>} */
export async function shrunk(file) {
  const image = file.size > SMALL_BYTES && (await createImageBitmap(file).catch(() => null));
  if (!image) return file;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext("2d");
  if (!context) return file;
  // JPEG has no transparency, and would make it black.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  /** @type {Blob | null} */
  const jpeg = await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.85));
  return jpeg && jpeg.size < file.size ? jpeg : file;
}

// The work on images that Pillow does elsewhere. Only a page, and not a worker, can draw an SVG.

import { EngineError, TOO_MUCH } from "../failure.js";

/**
 * @typedef {object} Task
 * @property {"measure" | "shrink" | "draw"} do
 * @property {string} image A `data:` address or, to draw, an SVG.
 * @property {[number, number]} size
 * @property {"crop" | "stretch" | "whole"} fit
 */

const JPEG_QUALITY = 0.82;
const TASKS = { measure, shrink, draw };

/** @param {Record<string, Task>} tasks */
export async function resultsOf(tasks) {
  const results = new Map();
  try {
    for (const [key, task] of Object.entries(tasks)) results.set(key, await TASKS[task.do](task));
  } catch {
    const message = "this browser could not draw the picture. Crop it, or use fewer panels";
    throw new EngineError(message, TOO_MUCH);
  }
  return results;
}

/**
 * Loading reads the size. The pixels are unpacked only when it is drawn.
 * @param {string} address
 * @returns {Promise<HTMLImageElement>}
 */
function loaded(address) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = address;
  });
}

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function blank(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("the canvas is too large");
  pen.imageSmoothingQuality = "high";
  return pen;
}

/**
 * False for what is no picture.
 * @param {Task} task
 */
async function measure(task) {
  const image = await loaded(task.image).catch(() => null);
  return image ? [image.width, image.height] : false;
}

/**
 * At no more than the size, and with none of its metadata.
 * @param {Task} task
 */
async function shrink(task) {
  const image = await loaded(task.image);
  const pen = blank(...shrunkSize(image, task));
  const { width, height } = pen.canvas;
  const cover = Math.max(width / image.width, height / image.height);
  const [across, down] =
    task.fit === "crop" ? [image.width * cover, image.height * cover] : [width, height];
  pen.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
  const { data } = pen.getImageData(0, 0, width, height);
  const isOpaque = data.every((value, index) => index % 4 < 3 || value === 255);
  const png = pen.canvas.toDataURL("image/png");
  const jpeg = isOpaque ? pen.canvas.toDataURL("image/jpeg", JPEG_QUALITY) : png;
  return jpeg.length < png.length ? jpeg : png;
}

/**
 * @param {HTMLImageElement} image
 * @param {Task} task
 * @returns {[number, number]}
 */
function shrunkSize(image, { size: [width, height], fit }) {
  if (fit === "stretch") return [Math.min(width, image.width), Math.min(height, image.height)];
  if (fit === "crop") {
    const by = Math.min(1, image.width / width, image.height / height);
    return [width * by, height * by];
  }
  const by = Math.min(1, width / image.width, height / image.height);
  return [image.width * by, image.height * by];
}

/** @param {Task} task */
async function draw(task) {
  const address = URL.createObjectURL(new Blob([task.image], { type: "image/svg+xml" }));
  const image = await loaded(address).finally(() => URL.revokeObjectURL(address));
  const pen = blank(image.width, image.height);
  pen.drawImage(image, 0, 0);
  return { width: image.width, pixels: pen.getImageData(0, 0, image.width, image.height).data };
}

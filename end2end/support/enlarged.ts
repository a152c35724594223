import { expect, type Page } from "@playwright/test";
import { illegible } from "./legibility";
import { inEachView, type View } from "./views";

/** Phones either way up at 200%, and a desktop at 400%. */
export const ZOOMED: View[] = [
  [195, 422, 16],
  [422, 195, 16],
  [320, 256, 16],
];

const ENLARGED: View[] = [
  ...ZOOMED,
  // The least and the most room that large fonts leave on a phone, and on a desktop.
  [360, 640, 32],
  [390, 844, 24],
  [1280, 720, 32],
  [1440, 900, 24],
];

export function expectLegibleEnlarged(page: Page, name: string): Promise<void> {
  return inEachView(page, ENLARGED, async (view) =>
    expect.soft(await illegible(page), `${name} at ${view}`).toEqual([]),
  );
}

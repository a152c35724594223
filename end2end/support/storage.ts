import type { Page } from "@playwright/test";

/** Leaves room for about so many more characters. */
export function fillStorage(page: Page, room: number): Promise<void> {
  return page.evaluate((room) => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Try a smaller piece.
      }
    }
    localStorage.setItem("filler", filler.slice(room));
  }, room);
}

export async function blockStorage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
}

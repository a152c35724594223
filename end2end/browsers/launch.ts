import { Builder, type WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import type { DriverService } from "selenium-webdriver/remote";
import safari from "selenium-webdriver/safari.js";

export type Engine = "firefox" | "webkit";

export interface Size {
  width: number;
  height: number;
}

export interface Browser {
  driver: WebDriver;
  resize(size: Size): Promise<void>;
  quit(): Promise<void>;
}

interface Recipe {
  service: DriverService.Builder;
  capabilities: Record<string, unknown>;
  resize(driver: WebDriver, size: Size): Promise<void>;
}

const RECIPES: Record<Engine, Recipe> = {
  firefox: {
    service: new firefox.ServiceBuilder("geckodriver"),
    capabilities: {
      browserName: "firefox",
      webSocketUrl: true,
      "moz:firefoxOptions": { args: ["-headless"] },
    },
    // Its window cannot be made as narrow as a phone.
    async resize(driver: WebDriver, viewport: Size): Promise<void> {
      const context = await driver.getWindowHandle();
      const bidi = await driver.getBidi();
      await bidi.send({
        method: "browsingContext.setViewport",
        params: { context, viewport },
      });
    },
  },
  webkit: {
    // WebKitGTK's driver is started as Safari's is.
    service: new safari.ServiceBuilder("WebKitWebDriver"),
    capabilities: { browserName: "MiniBrowser" },
    async resize(driver: WebDriver, { width, height }: Size): Promise<void> {
      const toolbar = await driver.executeScript<number>(
        () => outerHeight - innerHeight,
      );
      await driver
        .manage()
        .window()
        .setRect({ width, height: height + toolbar });
    },
  },
};

/** Starts a browser with a new profile, and a driver of its own. `proxy` is HOST:PORT. */
export async function launch(engine: Engine, proxy?: string): Promise<Browser> {
  const { service: builder, capabilities, resize } = RECIPES[engine];
  const service = builder.build();
  try {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({
        ...capabilities,
        ...(proxy && {
          proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy },
        }),
      })
      .build();
    return {
      driver,
      resize: (size: Size): Promise<void> => resize(driver, size),
      quit: (): Promise<void> => driver.quit().finally(() => service.kill()),
    };
  } catch (error) {
    await service.kill();
    throw error;
  }
}

import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { pipeline } from "node:stream";

export interface Proxy {
  /** HOST:PORT */
  address: string;
  stop(): void;
}

/**
 * An HTTP proxy for which every name leads to one server. WebKit has no other setting that gives
 * loopback a name that it does not trust.
 */
export async function startProxy(serverUrl: string): Promise<Proxy> {
  const { hostname, port } = new URL(serverUrl);
  const proxy = createServer((browser: Socket) => {
    browser.on("error", () => browser.destroy());
    browser.once("data", (request: Buffer) => {
      const server = connect(Number(port), hostname);
      // WebSockets ask for a tunnel.
      if (request.toString().startsWith("CONNECT ")) {
        browser.write("HTTP/1.1 200 OK\r\n\r\n");
      } else {
        server.write(request);
      }
      pipeline(browser, server, browser, () => server.destroy());
    });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    address: `127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    stop: (): void => void proxy.close(),
  };
}

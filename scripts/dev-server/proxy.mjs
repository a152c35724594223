// Stands in front of the real server, so that the product holds no code for development.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, request as send } from "node:http";
import { connect } from "node:net";

const RELOADER = `
new EventSource("/dev/changes").onmessage = ({ data }) => {
  if (data !== "style") return location.reload();
  document.querySelectorAll("link[rel=stylesheet]").forEach((link) => {
    link.href = link.href.split("?")[0] + "?" + Date.now();
  });
};`;
const FILES = /^\/dev\/(style\/[\w-]+\.css|public\/fonts\/[\w-]+\.woff2)(\?|$)/;

/**
 * @param {number} port
 * @returns {Promise<{ url: string, forwardTo(server: URL): void, tell(change: "code" | "style"): void }>}
 */
export async function startProxy(port) {
  /** @type {Set<import("node:http").ServerResponse>} */
  const pages = new Set();
  let backend = 0;

  const proxy = createServer(async (request, response) => {
    const { url: path = "/", method, headers } = request;
    const file = FILES.exec(path)?.[1];
    const sheet = /^\/assets\/(\w+)\.\w+\.css/.exec(path)?.[1];
    response.setHeader("cache-control", "no-store");
    if (path === "/dev/changes") {
      response.writeHead(200, { "content-type": "text/event-stream" });
      response.flushHeaders();
      pages.add(response.on("close", () => pages.delete(response)));
    } else if (path === "/dev/reload.js") {
      response.writeHead(200, { "content-type": "text/javascript" });
      response.end(RELOADER);
    } else if (file) {
      const type = file.endsWith(".css") ? "text/css" : "font/woff2";
      response.writeHead(200, { "content-type": type });
      response.end(await readFile(file).catch(() => ""));
    } else if (sheet) {
      const list = sheet === "noughts" ? "main" : sheet;
      response.writeHead(307, { location: `/dev/style/${list}.css` }).end();
    } else if (path === "/sw.js") {
      // A worker would answer from the build that it has cached.
      response.writeHead(404).end();
    } else if (!backend) {
      response.writeHead(503, { refresh: "2" }).end("Building...");
    } else {
      delete headers["accept-encoding"];
      const options = { host: "127.0.0.1", port: backend, path, method };
      const onward = send({ ...options, headers }, (answer) => {
        const isPage = answer.headers["content-type"]?.startsWith("text/html");
        const script = isPage ? '<script src="/dev/reload.js"></script>' : "";
        delete answer.headers["content-length"];
        response.writeHead(answer.statusCode ?? 502, answer.headers);
        answer.pipe(response, { end: false });
        answer.on("close", () => response.end(script));
      });
      request.pipe(onward.on("error", () => response.destroy()));
    }
  });

  proxy.on("upgrade", ({ url, headers }, page) => {
    const server = connect(backend, "127.0.0.1");
    const lines = Object.entries(headers).map((pair) => pair.join(": "));
    server.write([`GET ${url} HTTP/1.1`, ...lines, "\r\n"].join("\r\n"));
    server.on("error", () => page.destroy()).pipe(page);
    page.on("error", () => server.destroy()).pipe(server);
  });

  await once(proxy.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${port}`,
    forwardTo: (server) => void (backend = Number(server.port)),
    tell: (change) => pages.forEach((it) => it.write(`data: ${change}\n\n`)),
  };
}

import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { binary, type Server } from "./server";

const MEDIA_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface FileServer extends Server {
  /** Exports a copy of the app to a path such as `/noughts/`. */
  publish(base: string, program?: string): Promise<void>;
  directory: string;
}

async function send(
  response: ServerResponse,
  status: number,
  file: string,
): Promise<void> {
  const body = await readFile(file).catch(() => "No such file");
  const type = MEDIA_TYPES[extname(file)] ?? "application/octet-stream";
  response.writeHead(status, { "content-type": type }).end(body);
}

/** As little as GitHub Pages does: a directory's index, and each site's `404.html`. */
export async function startFileServer(): Promise<FileServer> {
  const directory = await mkdtemp(join(tmpdir(), "noughts-files-"));
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(`http://host${request.url}`);
    const path = join(directory, pathname);
    const found = await stat(path).catch(() => undefined);
    if (!found) {
      await send(
        response,
        404,
        join(directory, pathname.split("/")[1], "404.html"),
      );
    } else if (found.isFile()) {
      await send(response, 200, path);
    } else if (pathname.endsWith("/")) {
      await send(response, 200, join(path, "index.html"));
    } else {
      response.writeHead(301, { location: `${pathname}/${search}` }).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    directory,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async publish(base: string, program: string = binary): Promise<void> {
      await promisify(execFile)(program, [
        "export",
        join(directory, base),
        "--base-path",
        base,
      ]);
    },
    async stop(): Promise<void> {
      server.close().closeAllConnections();
      await rm(directory, { recursive: true, force: true });
    },
  };
}

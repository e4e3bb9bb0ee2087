import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol, session } from 'electron'
import type { IpcMainEvent, IpcMainInvokeEvent, Session, WebPreferences } from 'electron'
import { APP_ROOT } from './files/resources'

const SCHEME = 'app'
const PAGE_FOLDER = join(APP_ROOT, 'out', 'renderer')
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

/** The one page that a window may show. */
export const APP_URL = new URL(DEV_SERVER ?? `${SCHEME}://uncipher/`).href

export const WEB_PREFERENCES: WebPreferences = {
  preload: join(APP_ROOT, 'out', 'preload', 'index.cjs'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false
}

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'"
].join('; ')

/** Only these kinds of file are served. */
const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2'
}

async function servePage(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url)
  const path = join(PAGE_FOLDER, pathname === '/' ? 'index.html' : pathname)
  const type = CONTENT_TYPES[extname(path)]
  const body =
    type && path.startsWith(PAGE_FOLDER + sep) && (await readFile(path).catch(() => null))
  if (!body) return new Response(null, { status: 404 })
  return new Response(body, {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff'
    }
  })
}

/** The dev server reloads the page over a web socket, at the same address. */
function isOwnRequest(url: string): boolean {
  return url.replace(/^ws:/, 'http:').startsWith(APP_URL) || url.startsWith('devtools://')
}

function secureSession(target: Session): void {
  target.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
  target.setPermissionCheckHandler(() => false)
  target.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !isOwnRequest(url) }))
  // Chromium fetches a dictionary for each listed language, even with the checker off.
  target.setSpellCheckerLanguages([])
  target.setSpellCheckerEnabled(false)
}

/** Applies Electron's security checklist to every session and page. Call it before `ready`. */
export function secureApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } }
  ])
  // Chromium's own services bypass the request filter, so they get no proxy and no host names.
  app.commandLine.appendSwitch('no-proxy-server')
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE localhost')
  app.on('session-created', secureSession)
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      if (event.url !== APP_URL) event.preventDefault()
    })
  })
  app.once('ready', () => session.defaultSession.protocol.handle(SCHEME, servePage))
}

/** Whether a message comes from the top frame of the app's own page. */
export function isTrustedSender({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && senderFrame.url.startsWith(APP_URL)
}

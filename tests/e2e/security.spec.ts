import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join, resolve } from 'node:path'
import { OPERATIONS_FLAG } from '@shared/bridge'
import { test as base, expect } from './support/fixtures'

const APP_URL = 'app://uncipher/'

/** The address of a local server that stands for the network. Nothing may connect to it. */
const test = base.extend<{ outside: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  outside: async ({}, use) => {
    let connections = 0
    const server = createServer((_, response) => response.end()).listen(0, 'localhost')
    server.on('connection', () => connections++)
    await once(server, 'listening')
    await use(`http://localhost:${(server.address() as AddressInfo).port}/`)
    server.close()
    expect(connections).toBe(0)
  }
})

test('the page comes from the app’s protocol, and has no Node', async ({ page }) => {
  expect(page.url()).toBe(APP_URL)
  expect(await page.evaluate('[typeof require, typeof process].join()')).toBe('undefined,undefined')
})

test('the protocol serves the page’s files and no others', async ({ app }) => {
  const paths = ['index.html', 'LICENSES.md', '../main/index.js', '..%2Fmain%2Findex.js']
  const statuses = await app.evaluate(
    ({ net }, urls) => Promise.all(urls.map(async (url) => (await net.fetch(url)).status)),
    paths.map((path) => APP_URL + path)
  )
  expect(statuses).toEqual([200, 404, 404, 404])
})

test('a script that gets into the page does not run', async ({ page }) => {
  const refused = await page.evaluate(
    () =>
      new Promise((done) => {
        document.addEventListener('securitypolicyviolation', (event) => done(event.blockedURI))
        const script = document.createElement('script')
        script.textContent = 'document.title = "ran"'
        document.body.append(script)
      })
  )
  expect(refused).toBe('inline')
  expect(await page.title()).not.toBe('ran')
})

test('neither the page nor the session can make a request', async ({ app, page, outside }) => {
  await expect(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), outside)).rejects.toThrow()
  await expect(app.evaluate(({ net }, url) => net.fetch(url), outside)).rejects.toThrow(
    'ERR_BLOCKED_BY_CLIENT'
  )
})

test('the page can neither leave nor open a window', async ({ app, page, outside }) => {
  expect(await page.evaluate((url) => window.open(url) === null, outside)).toBe(true)
  const prevented = await app.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    return new Promise((done) => {
      webContents.once('will-frame-navigate', (event) => done(event.defaultPrevented))
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
    })
  }, outside)
  expect(prevented).toBe(true)
  expect(app.windows().map((window) => window.url())).toEqual([APP_URL])
})

test('permissions are denied', async ({ page }) => {
  const answers = await page.evaluate(async () => [
    await Notification.requestPermission(),
    (await navigator.permissions.query({ name: 'camera' })).state
  ])
  expect(answers).toEqual(['denied', 'denied'])
})

test('another page is refused, even with the bridge', async ({ app }) => {
  const reply = await app.evaluate(
    async ({ BrowserWindow }, webPreferences): Promise<unknown> => {
      const stranger = new BrowserWindow({ show: false, webPreferences })
      await stranger.loadURL('about:blank')
      return stranger.webContents.executeJavaScript('uncipher.operations.copyText("text")')
    },
    {
      preload: resolve('out/preload/index.cjs'),
      additionalArguments: [`${OPERATIONS_FLAG}copyText`]
    }
  )
  expect(reply).toMatchObject({ ok: false, message: expect.stringContaining('own page') })
})

test('typing wakes no spell checker, and Chromium logs no request', async ({ launch, folder }) => {
  const log = join(folder, 'network.json')
  const { app, page } = await launch([`--log-net-log=${log}`])
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus())
  await page.keyboard.type('Qkvr zr xmpal ')
  const spelling = await app.evaluate(({ session: { defaultSession } }) => ({
    enabled: defaultSession.isSpellCheckerEnabled(),
    languages: process.platform === 'darwin' ? [] : defaultSession.getSpellCheckerLanguages()
  }))
  expect(spelling).toEqual({ enabled: false, languages: [] })
  await app.close()
  const { events } = JSON.parse(await readFile(log, 'utf8')) as { events: unknown[] }
  expect(JSON.stringify(events).match(/(?:https?|wss?):\/\/[^"]+/g)).toBeNull()
})

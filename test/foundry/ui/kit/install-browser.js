// Vitest's globalSetup: makes sure that the browser tests have a Chromium.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const ADVICE =
  'The browser tests need Chromium, Chrome or Edge. Install one (on Debian, "sudo apt-get install chromium"; ' +
  'anywhere, "npx playwright-core install chromium"), or set FRAY_BROWSER to its path.';

function findBrowser() {
  const { FRAY_BROWSER, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (FRAY_BROWSER && !existsSync(FRAY_BROWSER)) throw new Error(`FRAY_BROWSER names no file: ${FRAY_BROWSER}`);
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].filter(Boolean);
  const places = [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsFolders.flatMap((folder) => WINDOWS_APPS.map((app) => join(folder, app))),
    chromium.executablePath(),
  ];
  return FRAY_BROWSER || places.find((path) => existsSync(path));
}

/** The path of a Chromium on this machine. Throws, saying how to get one, if there is none. */
export function browserPath() {
  const path = findBrowser();
  if (!path) throw new Error(ADVICE);
  return path;
}

export default function installBrowser() {
  if (findBrowser()) return;
  console.log("Installing Chromium for the browser tests.");
  const run = (command, ...words) => spawnSync(command, words, { stdio: "inherit" });
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium");
  }
  const installer = fileURLToPath(new URL("cli.js", import.meta.resolve("playwright-core/package.json")));
  if (!findBrowser()) run(process.execPath, installer, "install", "--no-shell", "chromium");
  browserPath();
}

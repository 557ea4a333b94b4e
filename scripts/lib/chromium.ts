/** Chromium or Chrome, from CHROME_PATH or wherever it is installed. */
export async function findChromium(): Promise<string | undefined> {
  const { Launcher } = await import('chrome-launcher');
  try {
    return Launcher.getFirstInstallation();
  } catch {
    return undefined;
  }
}

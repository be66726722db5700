/** Starts WebKitGTK or Firefox. Both need a display, such as `xvfb-run` gives. */
import { Builder, Capabilities } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findOnPath } from '../support/chromium';

function program(...names) {
  const path = findOnPath(...names);
  if (!path) throw new Error(`${names[0]} isn't on PATH. docs/testing.md says how to get it.`);
  return path;
}

export const ENGINES = {
  async WebKit() {
    const port = await findFreePort();
    const service = new DriverService(program('WebKitWebDriver'), {
      port,
      args: [`--port=${port}`],
      loopback: true,
    });
    const capabilities = new Capabilities({ browserName: 'MiniBrowser' });
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities(capabilities)
      .build();
    return { driver, stop: () => driver.quit().finally(() => service.kill()) };
  },

  async Firefox() {
    const options = new firefox.Options().setBinary(program('firefox-esr', 'firefox'));
    const service = new firefox.ServiceBuilder(program('geckodriver'));
    const driver = await new Builder()
      .forBrowser('firefox')
      .setFirefoxOptions(options)
      .setFirefoxService(service)
      .build();
    return { driver, stop: () => driver.quit() };
  },
};

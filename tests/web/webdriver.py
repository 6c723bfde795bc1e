"""WebKit and Firefox as Debian builds them, driven over WebDriver."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.conftest import ROOT, TIMEOUT, missing


def program(name):
    path = os.pathsep.join([os.environ["PATH"], str(ROOT / ".tools/geckodriver/bin")])
    return shutil.which(name, path=path) or missing(name)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.accept_insecure_certs = True
    # Given its driver, Selenium downloads nothing.
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    options.accept_insecure_certs = True
    # It has no headless mode.
    screen = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(
        screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as xvfb:
        try:
            variables = {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "LANG": "C.UTF-8"}
            service = webdriver.WebKitGTKService(path, env=os.environ | variables)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            xvfb.terminate()


class Tab:
    """Each step waits until it can be done, as Playwright's do."""

    def __init__(self, driver):
        self.driver = driver
        self._wait = WebDriverWait(driver, TIMEOUT / 4, 0.05, [WebDriverException])

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)

    def see(self, selector, words=""):
        return self._when_found(selector, words, lambda node: None)

    def click(self, words, selector="button"):
        self._when_found(
            f"{selector}:not([aria-disabled], [aria-disabled] *)", words, lambda node: node.click()
        )

    def type(self, selector, keys):
        self.see(selector).send_keys(keys)

    def _when_found(self, selector, words, act):
        def attempt(driver):
            find = """const [selector, words] = arguments;
                const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
                return [...scope.querySelectorAll(selector)].find((node) =>
                    node.checkVisibility({ visibilityProperty: true })
                    && node.textContent.includes(words));"""
            if node := driver.execute_script(find, selector, words):
                # Or a bar that sticks to the window's edge may cover it.
                driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", node)
                act(node)
            return node

        return self._wait.until(attempt, f"no {selector} has {words!r}")

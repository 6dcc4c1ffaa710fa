"""Run with pytest, beside an Appium server that has the uiautomator2 driver.

APPIUM_URL              the server; by default http://127.0.0.1:4723
APPIUM_CAPABILITIES     further capabilities, as JSON
ANDROID_SERIAL          the device, when there are several
DROIDATLAS_ALLOW_RISKY  1 also runs the tests that sign out, delete, pay, call or send
"""

import json
import os

import pytest
from appium import webdriver
from appium.options.android import UiAutomator2Options

from robot import Robot

PACKAGE = @PACKAGE@
CLEARS_DATA = @CLEARS@
PERMISSION_ANSWER = @ANSWER@


def pytest_configure(config):
    config.addinivalue_line("markers", "risky: signs out, deletes, pays, calls or sends")


def pytest_runtest_setup(item):
    if item.get_closest_marker("risky") and os.environ.get("DROIDATLAS_ALLOW_RISKY") != "1":
        pytest.skip("It is risky. Set DROIDATLAS_ALLOW_RISKY=1.")


@pytest.fixture(scope="session")
def driver():
    options = UiAutomator2Options()
    options.no_reset = True
    if "ANDROID_SERIAL" in os.environ:
        options.udid = os.environ["ANDROID_SERIAL"]
    options.load_capabilities(json.loads(os.environ.get("APPIUM_CAPABILITIES", "{}")))
    session = webdriver.Remote(os.environ.get("APPIUM_URL", "http://127.0.0.1:4723"), options=options)
    session.update_settings({"disableIdLocatorAutocompletion": True, "waitForIdleTimeout": 500})
    yield session
    session.quit()


@pytest.fixture
def app(driver):
    return Robot(driver, PACKAGE, CLEARS_DATA, PERMISSION_ANSWER)

"""The words that the tests are written in."""

import os
import random
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from xml.etree import ElementTree

import pytest
from appium.webdriver.common.appiumby import AppiumBy
from selenium.common.exceptions import StaleElementReferenceException

PATIENCE = 15  # seconds
ENTER = 66


@dataclass(frozen=True)
class Widget:
    attribute: str
    value: str
    index: int = 0
    caption: str = ""

    def nth(self, index):
        return replace(self, index=index)


def res(resource_id):
    return Widget("resource-id", resource_id)


def text(words):
    return Widget("text", words)


def desc(words):
    return Widget("content-desc", words)


def widget(class_name):
    return Widget("class", class_name)


def after(caption, class_name):
    """The first widget of the class that is under or beside the caption."""
    return Widget("class", class_name, caption=caption)


def secret(name):
    if not os.environ.get(name):
        pytest.fail(f"Set the environment variable {name}.")
    return os.environ[name]


def _literal(value):
    """XPath has no escapes."""
    return "concat('" + value.replace("'", "', \"'\", '") + "', '')"


class Robot:
    login_failed = False

    def __init__(self, driver, package, clears, permission_answer):
        self.driver = driver
        self.package = package
        self.clears = clears
        self.permission_answer = permission_answer
        self.unique = ""
        self.rows = {}

    def launch(self):
        if self.clears:
            self.driver.execute_script("mobile: clearApp", {"appId": self.package})
        self.restart()

    def restart(self):
        self.driver.terminate_app(self.package)
        self._crash_log()
        self.driver.activate_app(self.package)

    def login(self):
        if Robot.login_failed:
            pytest.skip("The login failed in an earlier test, and another attempt could lock the account.")
        Robot.login_failed = True

    def inside(self):
        Robot.login_failed = False

    def renew(self):
        self.unique = f"{random.randrange(1_000_000):06}"

    def fresh(self, pattern):
        return pattern.replace("{unique}", self.unique)

    def type(self, target, value):
        __tracebackhide__ = True  # pytest would print the value, which may be a secret.
        field = self._reach(target)
        field.clear()
        if value:
            field.send_keys(value)
        self._hide_keyboard()

    def dial(self, keys):
        __tracebackhide__ = True
        for key in keys:
            self.tap(text(key))

    def toggle(self, target, state):
        element = self._reach(target)
        if element.get_attribute("checked") != state:
            # At the box, because the label of a consent often has a link in it.
            box = element.rect
            wide = "Switch" not in element.get_attribute("class")
            self._tap_at(box, min(box["width"], box["height"]) // 2 if wide else box["width"] // 2)

    def choose(self, target, option):
        self.tap(target)
        self.tap(text(option))

    def slide(self, target, percent):
        box = self._reach(target).rect
        self._tap_at(box, 1 + (box["width"] - 3) * int(percent) // 100)

    def tap(self, target):
        self._reach(target).click()

    def hold(self, target):
        self.driver.execute_script("mobile: longClickGesture", {"elementId": self._reach(target).id})

    def submit(self, target):
        self.tap(target)
        self.driver.press_keycode(ENTER)
        self._hide_keyboard()

    def swipe(self, target):
        width = self.driver.get_window_size()["width"]
        box = self._reach(target).rect
        y = box["y"] + box["height"] // 2
        self.driver.swipe(width * 5 // 6, y, width // 6, y, 300)

    def back(self):
        self._hide_keyboard()
        self.driver.back()

    def scroll(self, down=True):
        """Returns whether anything moved."""
        before = self.driver.page_source
        if 'scrollable="true"' not in before:
            return False
        size = self.driver.get_window_size()
        x, upper, lower = size["width"] // 8, size["height"] * 3 // 10, size["height"] * 7 // 10
        self.driver.swipe(x, lower if down else upper, x, upper if down else lower, 600)
        return self.driver.page_source != before

    def sees(self, target):
        self._require(lambda: self._find(target), f"{target} is not on the screen")

    def shows(self, pattern):
        self._seek(lambda: self._has_text(pattern), f"No text matches {pattern!r}")

    def toasts(self, pattern):
        # The server lists a toast among the widgets.
        self._require(lambda: self._has_text(pattern), f"No toast matches {pattern!r}")

    def checked(self, target, state):
        assert self._reach(target).get_attribute("checked") == state, f"Checked is not {state} for {target}"

    def count(self, target):
        self.rows[target] = self._rows(target)

    def gained(self, target, rows):
        if self.rows.get(target) is not None:
            wanted = self.rows[target] + int(rows)
            self._require(lambda: self._rows(target) in (wanted, None), f"{target} does not have {wanted} rows")
        self.count(target)

    def disabled(self, target):
        element = self._reach(target)
        if element.is_enabled():
            element.click()  # It may be only the label of what is disabled; then the screen must stay.

    def left(self):
        self._require(lambda: self.driver.current_package != self.package, "The app is still in front")
        self._has_not_crashed()

    def alive(self):
        time.sleep(1)
        self._has_not_crashed()
        assert self.driver.query_app_state(self.package) > 1, "The app has died"

    def _has_not_crashed(self):
        # A first crash shows no dialog, and Android restarts the screen underneath.
        assert not self._crash_log() and not self._find(res("android:id/aerr_close")), "The app has crashed"

    def _crash_log(self):
        """The log's reports of the app's crashes, since the last call."""
        if self.driver.capabilities.get("skipLogcatCapture"):
            return []
        signs = (f"Process: {self.package}, PID", f">>> {self.package} <<<")
        return [line for line in self.driver.get_log("logcat") if any(sign in line["message"] for sign in signs)]

    def _nodes(self):
        return list(ElementTree.fromstring(self.driver.page_source).iter())

    def _has_text(self, pattern):
        return any(re.fullmatch(pattern, node.get(name, "")) for node in self._nodes() for name in ("text", "content-desc"))

    def _rows(self, target):
        """None while the page scrolls, since rows may be out of sight."""
        nodes = self._nodes()
        if any(node.get("scrollable") == "true" for node in nodes):
            return None
        return sum(len(node) for node in nodes if node.get(target.attribute) == target.value)

    def _all(self, attribute, value):
        return self.driver.find_elements(AppiumBy.XPATH, f"//*[@{attribute}={_literal(value)}]")

    def _find(self, target):
        found = self._all(target.attribute, target.value)
        if target.caption:
            tops = [caption.rect["y"] for caption in self._all("text", target.caption)]
            found = [each for each in found if tops and each.rect["y"] + each.rect["height"] // 2 > tops[0]]
        return found[target.index] if target.index < len(found) else None

    def _wait(self, probe, seconds):
        deadline = time.monotonic() + seconds
        while True:
            with suppress(StaleElementReferenceException):  # The screen changed while it was read.
                if result := probe():
                    return result
                self._answer_permission_dialog()
            if time.monotonic() > deadline:
                return None
            time.sleep(0.2)

    def _answer_permission_dialog(self):
        ids = [node.get("resource-id", "") for node in self._nodes()]
        if answer := next((each for each in ids if re.fullmatch(self.permission_answer, each)), None):
            for button in self._all("resource-id", answer):
                button.click()

    def _require(self, probe, complaint):
        result = self._wait(probe, PATIENCE)
        assert result, complaint
        return result

    def _seek(self, probe, complaint):
        """Scrolls the page both ways for it."""
        found = self._wait(probe, 1)
        for down in (True, False):
            for _ in range(20):
                if found or not self.scroll(down):
                    break
                found = self._wait(probe, 0)
        return found or self._require(probe, complaint)

    def _reach(self, target):
        return self._seek(lambda: self._find(target), f"{target} is not on the screen")

    def _tap_at(self, box, offset):
        self.driver.execute_script("mobile: clickGesture", {"x": box["x"] + offset, "y": box["y"] + box["height"] // 2})

    def _hide_keyboard(self):
        if self.driver.is_keyboard_shown():
            self.driver.back()

package droidatlas.suite;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;
import static org.junit.Assume.assumeTrue;

import android.app.UiAutomation;
import android.graphics.Rect;
import android.os.SystemClock;
import android.util.Base64;
import android.view.accessibility.AccessibilityEvent;
import androidx.test.platform.app.InstrumentationRegistry;
import androidx.test.uiautomator.By;
import androidx.test.uiautomator.BySelector;
import androidx.test.uiautomator.Direction;
import androidx.test.uiautomator.StaleObjectException;
import androidx.test.uiautomator.UiDevice;
import androidx.test.uiautomator.UiObject2;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/** The words that the tests are written in. */
final class Robot {
    private static final long PATIENCE_MS = 15_000;
    private static final int UNKNOWN = -1;

    static final class Widget {
        final BySelector selector;
        final int index;
        final String caption;

        Widget(BySelector selector, int index, String caption) {
            this.selector = selector;
            this.index = index;
            this.caption = caption;
        }

        Widget nth(int number) {
            return new Widget(selector, number, caption);
        }
    }

    static Widget res(String id) {
        return new Widget(By.res(id), 0, null);
    }

    static Widget text(String words) {
        return new Widget(By.text(words), 0, null);
    }

    static Widget desc(String words) {
        return new Widget(By.desc(words), 0, null);
    }

    static Widget widget(String className) {
        return new Widget(By.clazz(className), 0, null);
    }

    /** The first widget of the class that is under or beside the caption. */
    static Widget after(String caption, String className) {
        return new Widget(By.clazz(className), 0, caption);
    }

    static String secret(String name) {
        String value = variable(name);
        assertFalse("Set the environment variable " + name + ".", value.isEmpty());
        return value;
    }

    static void assumeRiskyAllowed() {
        assumeTrue("It is risky. Set DROIDATLAS_ALLOW_RISKY=1.", variable("DROIDATLAS_ALLOW_RISKY").equals("1"));
    }

    /** build.gradle hands the host's variables over in Base64, which the phone's shell leaves alone. */
    private static String variable(String name) {
        String encoded = InstrumentationRegistry.getArguments().getString(name, "");
        return new String(Base64.decode(encoded, Base64.DEFAULT), StandardCharsets.UTF_8);
    }

    private static boolean loginFailed;

    private final UiDevice device = UiDevice.getInstance(InstrumentationRegistry.getInstrumentation());
    private final List<String> toasts = new CopyOnWriteArrayList<>();
    private final Map<String, Integer> rowCounts = new HashMap<>();
    private final String app;
    private final boolean clears;
    private final BySelector answer;
    private String unique = "";
    private String process = "";

    Robot(String app, boolean clears, String permissionAnswer) {
        this.app = app;
        this.clears = clears;
        answer = By.res(Pattern.compile(permissionAnswer));
        UiAutomation automation = InstrumentationRegistry.getInstrumentation().getUiAutomation();
        automation.setOnAccessibilityEventListener(event -> {
            if (event.getEventType() == AccessibilityEvent.TYPE_NOTIFICATION_STATE_CHANGED) {
                event.getText().forEach(words -> toasts.add(String.valueOf(words)));
            }
        });
    }

    void launch() {
        if (clears) {
            shell("pm clear " + app);
        }
        restart();
    }

    void restart() {
        shell("am force-stop " + app);
        String resolved = shell("cmd package resolve-activity --brief -c android.intent.category.LAUNCHER " + app).trim();
        shell("am start -W -a android.intent.action.MAIN -c android.intent.category.LAUNCHER -n "
                + resolved.substring(resolved.lastIndexOf('\n') + 1));
        process = shell("pidof " + app).trim();
    }

    void login() {
        assumeFalse("The login failed in an earlier test, and another attempt could lock the account.", loginFailed);
        loginFailed = true;
    }

    void inside() {
        loginFailed = false;
    }

    void renew() {
        unique = String.valueOf(100_000 + new Random().nextInt(900_000));
    }

    String fresh(String pattern) {
        return pattern.replace("{unique}", unique);
    }

    void type(Widget target, String value) {
        reach(target).setText(value);
    }

    void dial(String keys) {
        for (char key : keys.toCharArray()) {
            tap(text(String.valueOf(key)));
        }
    }

    void toggle(Widget target, String state) {
        UiObject2 toggle = reach(target);
        if (toggle.isChecked() != Boolean.parseBoolean(state)) {
            // At the box, because the label of a consent often has a link in it.
            Rect box = toggle.getVisibleBounds();
            int reach = toggle.getClassName().contains("Switch") ? box.width() : Math.min(box.width(), box.height());
            device.click(box.left + reach / 2, box.centerY());
        }
    }

    void choose(Widget target, String option) {
        tap(target);
        tap(text(option));
    }

    void slide(Widget target, String percent) {
        Rect box = reach(target).getVisibleBounds();
        device.click(box.left + 1 + (box.width() - 3) * Integer.parseInt(percent) / 100, box.centerY());
    }

    void tap(Widget target) {
        reach(target).click();
    }

    void hold(Widget target) {
        reach(target).longClick();
    }

    void submit(Widget target) {
        tap(target);
        device.pressEnter();
        hideKeyboard();
    }

    void swipe(Widget target) {
        int y = reach(target).getVisibleBounds().centerY();
        device.swipe(device.getDisplayWidth() * 5 / 6, y, device.getDisplayWidth() / 6, y, 60);
    }

    void back() {
        hideKeyboard();
        device.pressBack();
    }

    void scroll() {
        scroll(Direction.DOWN);
    }

    void sees(Widget target) {
        assertTrue(target.selector + " is not on the screen", await(() -> find(target) != null, PATIENCE_MS));
    }

    void shows(String pattern) {
        Pattern form = Pattern.compile(pattern);
        assertTrue("No text matches " + pattern,
                seek(() -> device.hasObject(By.text(form)) || device.hasObject(By.desc(form))));
    }

    void toasts(String pattern) {
        assertTrue("No toast matches " + pattern,
                await(() -> toasts.stream().anyMatch(words -> words.matches(pattern)), PATIENCE_MS));
        toasts.clear();
    }

    void checked(Widget target, String state) {
        assertEquals(target.selector + " is checked", Boolean.parseBoolean(state), reach(target).isChecked());
    }

    void count(Widget list) {
        rowCounts.put(list.selector.toString(), rows(list));
    }

    void gained(Widget list, String rows) {
        int before = rowCounts.getOrDefault(list.selector.toString(), UNKNOWN);
        int wanted = before + Integer.parseInt(rows);
        assertTrue(list.selector + " does not have " + wanted + " rows",
                before == UNKNOWN || await(() -> rows(list) == wanted || rows(list) == UNKNOWN, PATIENCE_MS));
        count(list);
    }

    void disabled(Widget target) {
        UiObject2 control = reach(target);
        if (control.isEnabled()) {
            control.click(); // It may be only the label of what is disabled; then the screen must stay.
        }
    }

    void left() {
        assertTrue("The app is still in front", await(() -> !app.equals(device.getCurrentPackageName()), PATIENCE_MS));
        hasNotCrashed();
    }

    void alive() {
        SystemClock.sleep(1000);
        hasNotCrashed();
    }

    /** A first crash shows no dialog, and Android restarts the screen underneath in a new process. */
    private void hasNotCrashed() {
        assertFalse("The app has crashed", device.hasObject(By.res("android:id/aerr_close")));
        assertTrue("The app has died", !process.isEmpty() && process.equals(shell("pidof " + app).trim()));
    }

    /** Unknown while the page scrolls, since rows may be out of sight. */
    private int rows(Widget list) {
        if (device.hasObject(By.scrollable(true))) {
            return UNKNOWN;
        }
        return device.findObjects(list.selector).stream().mapToInt(UiObject2::getChildCount).sum();
    }

    private UiObject2 find(Widget target) {
        List<UiObject2> found = device.findObjects(target.selector);
        if (target.caption == null) {
            return target.index < found.size() ? found.get(target.index) : null;
        }
        UiObject2 caption = device.findObject(By.text(target.caption));
        for (UiObject2 each : found) {
            if (caption != null && each.getVisibleBounds().centerY() > caption.getVisibleBounds().top) {
                return each;
            }
        }
        return null;
    }

    /** Scrolls the page both ways for it. */
    private boolean seek(BooleanSupplier condition) {
        await(condition, 1000);
        for (Direction direction : new Direction[] {Direction.DOWN, Direction.UP}) {
            boolean more = true;
            for (int count = 0; count < 20 && more && !await(condition, 0); count++) {
                more = scroll(direction);
            }
        }
        return await(condition, PATIENCE_MS);
    }

    private UiObject2 reach(Widget target) {
        UiObject2 found = seek(() -> find(target) != null) ? find(target) : null;
        assertNotNull(target.selector + " is not on the screen", found);
        return found;
    }

    /** The tallest, since a strip of tabs or a spinner scrolls too. */
    private boolean scroll(Direction direction) {
        return device.findObjects(By.scrollable(true)).stream()
                .max(Comparator.comparingInt(area -> area.getVisibleBounds().height()))
                .map(area -> area.scroll(direction, 0.6f))
                .orElse(false);
    }

    private boolean await(BooleanSupplier condition, long milliseconds) {
        long deadline = SystemClock.uptimeMillis() + milliseconds;
        while (true) {
            try {
                if (condition.getAsBoolean()) {
                    return true;
                }
                UiObject2 button = device.findObject(answer);
                if (button != null) {
                    button.click();
                }
            } catch (StaleObjectException changed) {
                // The screen changed while it was read.
            }
            if (SystemClock.uptimeMillis() >= deadline) {
                return false;
            }
            SystemClock.sleep(200);
        }
    }

    private void hideKeyboard() {
        if (shell("dumpsys input_method").contains("mInputShown=true")) {
            device.pressBack();
        }
    }

    private String shell(String command) {
        try {
            return device.executeShellCommand(command);
        } catch (IOException failure) {
            throw new AssertionError(command, failure);
        }
    }
}

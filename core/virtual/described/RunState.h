#pragma once

#include "virtual/described/Description.h"

namespace atlas::virt {

/// A screen on the back stack.
struct Visit {
    int screen = -1;
    Duration opened{};
    bool timerSpent = false;
    int scroll = 0;
    Slot focus = -1;

    struct Error {
        QString text;
        bool setError = false;
    };
    std::map<Slot, Error> errors;
};

/// An open drop-down, or a date or time dialog.
struct Picker {
    int widget = -1;
    QRect anchor;
    std::array<int, 3> parts{}; ///< Month, day and year; or hour and minute.
    int scroll = 0;
};

/// All that decides what a described app shows.
struct RunState {
    std::vector<QString> values; ///< By slot.
    std::vector<Visit> stack;
    std::optional<Picker> picker;
    bool loading = false;

    Expression::Lookup lookup() const
    {
        return [this](Slot slot) { return values[slot]; };
    }
};

/// The controls in handles are the widgets' indexes, and these.
namespace controls {
inline constexpr int up = 1 << 30;
inline constexpr int inert = up + 1;
inline constexpr int option = up + 2; ///< The part is its index.
inline constexpr int confirm = up + 3;
inline constexpr int cancel = up + 4;
inline constexpr int stepDown = up + 5; ///< The part indexes Picker::parts, here and for the next.
inline constexpr int stepUp = up + 6;
inline constexpr int day = up + 7; ///< The part is the day of the month.
} // namespace controls

/// A keypad's parts are its digits, and this.
inline constexpr int backspaceKey = 10;

/// The window of the screen at `depth` on the stack.
Frame layOutScreen(const Description& app, const RunState& state, std::size_t depth);

Frame layOutPicker(const Description& app, const RunState& state);
Picker openPicker(const Widget& widget, const QString& value, const QRect& anchor);
void stepPicker(Picker& picker, const Widget& widget, int part, int steps);
QString pickedValue(const Picker& picker, const Widget& widget);

} // namespace atlas::virt

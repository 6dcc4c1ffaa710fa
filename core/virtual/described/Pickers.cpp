#include "virtual/Canvas.h"
#include "virtual/described/RunState.h"

#include <QDate>
#include <QLocale>

#include <algorithm>

namespace atlas::virt {
namespace {

QDate dateOf(const Picker& picker)
{
    return {picker.parts[2], picker.parts[0], picker.parts[1]};
}

QString inEnglish(QDate date, QStringView format)
{
    return QLocale::c().toString(date, format);
}

QString wheelText(Picker picker, const Widget& widget, int part, int steps)
{
    stepPicker(picker, widget, part, steps);
    return widget.type == WidgetType::Date && part == 0 ? inEnglish(dateOf(picker), u"MMM")
                                                        : QString::number(picker.parts[part]).rightJustified(2, '0');
}

void addDropDown(Canvas& canvas, const Picker& picker, const Widget& widget, const QString& value)
{
    constexpr int pitch = 126;
    const int full = pitch * static_cast<int>(widget.options.size());
    const int height = std::min(full, pitch * 10 + pitch / 2);
    const QRect box(picker.anchor.left(), std::clamp(picker.anchor.top(), statusBarHeight, navigationBarTop - height),
                    picker.anchor.width(), height);
    const int list = canvas.addPopupWindow(box);
    canvas.node(list).scrollable = full > height;
    canvas.frame().scrollArea = box;
    canvas.frame().scrollRange = full - height;
    for (int index = 0; index < widget.options.size(); ++index) {
        canvas.add(list, {.className = classes::checkedText,
                          .box = {box.left(), box.top() + index * pitch - picker.scroll, box.width(), pitch},
                          .look = Look::Option,
                          .text = widget.options[index],
                          .id = androidId("text1"),
                          .handle = {controls::option, index},
                          .checked = widget.options[index] == value});
    }
}

void addWheels(Canvas& canvas, int parent, const QRect& area, const Picker& picker, const Widget& widget)
{
    constexpr int width = 210;
    constexpr int pitch = 158;
    const int count = widget.type == WidgetType::Date ? 3 : 2;
    const int holder = canvas.add(
        parent, {classes::linear, area, Look::None, {}, androidId(count == 3 ? "pickers" : "timePickerLayout")});
    for (int part = 0; part < count; ++part) {
        const QRect box(area.center().x() - width * count / 2 + width * part, area.top() + 50, width - 20, 3 * pitch);
        const int wheel = canvas.add(holder, {"android.widget.NumberPicker", box});
        canvas.node(wheel).scrollable = true;
        const std::array steps{controls::stepDown, controls::inert, controls::stepUp};
        for (int place = 0; place < 3; ++place) {
            const bool middle = place == 1;
            canvas.add(wheel, {.className = middle ? classes::editText : classes::button,
                               .box = {box.left(), box.top() + place * pitch, box.width(), pitch},
                               .look = middle ? Look::Tonal : Look::Day,
                               .text = wheelText(picker, widget, part, place - 1),
                               .id = middle ? androidId("numberpicker_input") : QString(),
                               .handle = {steps[place], part}});
        }
    }
}

void addCalendar(Canvas& canvas, int parent, const QRect& area, const Picker& picker)
{
    constexpr int cell = 116;
    const QDate date = dateOf(picker);
    const int left = area.center().x() - cell * 7 / 2;
    const int header = canvas.add(
        parent,
        {classes::linear, {area.topLeft(), QSize(area.width(), 220)}, Look::None, {}, androidId("date_picker_header")});
    canvas.add(header, {classes::text,
                        {left, area.top() + 50, 300, 56},
                        Look::Caption,
                        QString::number(date.year()),
                        androidId("date_picker_header_year")});
    canvas.add(header, {classes::text,
                        {left, area.top() + 110, 700, 90},
                        Look::Heading,
                        inEnglish(date, u"ddd, MMM d"),
                        androidId("date_picker_header_date")});
    const QRect grid(left, area.top() + 340, cell * 7, cell * 6);
    const int pager = canvas.add(
        parent, {"com.android.internal.widget.ViewPager", grid, Look::None, {}, androidId("day_picker_view_pager")});
    const int month = canvas.add(pager, {classes::view, grid, Look::None, {}, androidId("month_view")});
    const int offset = QDate(date.year(), date.month(), 1).dayOfWeek() % 7 - 1;
    for (int day = 1; day <= date.daysInMonth(); ++day) {
        canvas.add(month,
                   {.className = classes::view,
                    .box = {left + cell * ((day + offset) % 7), grid.top() + cell * ((day + offset) / 7), cell, cell},
                    .look = Look::Day,
                    .text = QString::number(day),
                    .description = inEnglish({date.year(), date.month(), day}, u"dd MMMM yyyy"),
                    .handle = {controls::day, day},
                    .checked = day == date.day()});
    }
    const QRect arrow(left, grid.top() - cell, cell, cell);
    canvas.add(
        parent,
        {classes::imageButton, arrow, Look::Flat, {}, androidId("prev"), "Previous month", "‹", {controls::stepDown}});
    canvas.add(parent, {classes::imageButton,
                        arrow.translated(cell * 6, 0),
                        Look::Flat,
                        {},
                        androidId("next"),
                        "Next month",
                        "›",
                        {controls::stepUp}});
}

} // namespace

Frame layOutPicker(const Description& app, const RunState& state)
{
    const Picker& picker = *state.picker;
    const Widget& widget = app.widgets[picker.widget];
    Canvas canvas(app.manifest.package);
    if (widget.type == WidgetType::Spinner) {
        addDropDown(canvas, picker, widget, state.values[widget.slot]);
        return std::move(canvas.frame());
    }
    const bool calendar = widget.style == u"calendar";
    const bool date = widget.type == WidgetType::Date;
    const int height = calendar ? 1210 : 740;
    const QRect box(90, (navigationBarTop - height) / 2, displayWidth - 180, height);
    const QRect body = box.adjusted(0, 0, 0, -160);
    const int panel =
        canvas.add(canvas.addDialogWindow(box), {classes::linear, box, Look::None, {}, androidId("parentPanel")});
    const int custom = canvas.add(panel, {classes::frame, body, Look::None, {}, androidId("custom")});
    const int control = canvas.add(custom, {date ? "android.widget.DatePicker" : "android.widget.TimePicker",
                                            body,
                                            Look::None,
                                            {},
                                            androidId(date ? "datePicker" : "timePicker")});
    if (calendar) {
        addCalendar(canvas, control, body, picker);
    } else {
        addWheels(canvas, control, body, picker, widget);
    }
    const int buttons = canvas.add(
        panel, {classes::scroll, box.adjusted(0, body.height(), 0, 0), Look::None, {}, androidId("buttonPanel")});
    const QRect place(box.right() - 490, body.bottom() + 1, 230, 137);
    canvas.add(buttons,
               {classes::button, place, Look::Flat, "Cancel", androidId("button2"), {}, {}, {controls::cancel}});
    canvas.add(buttons, {classes::button,
                         place.translated(230, 0),
                         Look::Flat,
                         "OK",
                         androidId("button1"),
                         {},
                         {},
                         {controls::confirm}});
    return std::move(canvas.frame());
}

Picker openPicker(const Widget& widget, const QString& value, const QRect& anchor)
{
    if (widget.type == WidgetType::Time) {
        const QTime given = QTime::fromString(value, u"HH:mm");
        const QTime time = given.isValid() ? given : QTime(9, 30);
        return {widget.index, anchor, {time.hour(), time.minute()}};
    }
    const QDate given = QDate::fromString(value, Qt::ISODate);
    const QDate date = given.isValid() ? given : QDate(2027, 1, 15);
    return {widget.index, anchor, {date.month(), date.day(), date.year()}};
}

void stepPicker(Picker& picker, const Widget& widget, int part, int steps)
{
    if (widget.type == WidgetType::Time) {
        const int modulus = part == 0 ? 24 : 60;
        picker.parts[part] = ((picker.parts[part] + steps) % modulus + modulus) % modulus;
        return;
    }
    const QDate date = dateOf(picker);
    const QDate moved = std::clamp(part == 1 ? date.addDays(steps) : date.addMonths(part == 0 ? steps : steps * 12),
                                   QDate(1900, 1, 1), QDate(2100, 12, 31));
    picker.parts = {moved.month(), moved.day(), moved.year()};
}

QString pickedValue(const Picker& picker, const Widget& widget)
{
    return widget.type == WidgetType::Time ? QTime(picker.parts[0], picker.parts[1]).toString(u"HH:mm")
                                           : dateOf(picker).toString(Qt::ISODate);
}

} // namespace atlas::virt

#include "Sketch.h"
#include "support/Test.h"

using namespace atlas;
using namespace atlas::test;

class InputsTest : public QObject {
    Q_OBJECT

private slots:
    void findsAFieldsCaption_data()
    {
        QTest::addColumn<int>("toolkit");
        for (int toolkit = 0; const char* name : {"above", "beside", "Compose child", "web, floating", "Flutter"}) {
            QTest::newRow(name) << toolkit++;
        }
    }

    void findsAFieldsCaption()
    {
        QFETCH(const int, toolkit);
        const std::vector<Tree> trees{
            pageOf("Join", {words("City", 440), field("", 500)}),
            pageOf("Join", {widget("TextView", {0, 530, 40, 50}, "City"), field("", 500)}),
            pageOf("Join", {group("EditText", line(500), {words("City", 510)})}),
            pageOf("Join",
                   {group("WebView", line(300, 1800), {field("", 500), widget("View", {60, 530, 200, 50}, "City")})}),
            windowOf({0, 0, 1080, 2200}, {widget("View", line(120, 50)).described("Join"),
                                          widget("View", line(440, 50)).described("City"), field("", 500)}),
        };
        const Page page = readPage(trees[toolkit]);
        QCOMPARE(inputLabels(page), {"City"});
        QCOMPARE(page.inputs[0].clues.title, "Join");
        QCOMPARE(page.inputs[0].locator.bounds, line(500));
    }

    void keysSurviveTypingAndErrors()
    {
        const Page fresh =
            readPage(pageOf("Join", {field("Name", 300), field("E-mail", 450), words("Town", 620), field("", 680)}));
        const Page used =
            readPage(pageOf("Join", {field("Ann", 300), words("Tell us more", 422), field("a@b", 500),
                                     words("Enter a valid e-mail", 622), words("Town", 720), field("Oslo", 780)}));
        QCOMPARE(inputKeys(used), inputKeys(fresh));
        QCOMPARE(inputLabels(fresh), QStringList({"Name", "E-mail", "Town"}));
    }

    void neverOffersToShowAPassword()
    {
        const Sketch eye = toggle("ImageButton", "", {920, 400, 120, 120});
        const Page page = readPage(pageOf(
            "Sign in", {group("LinearLayout", line(400),
                              {group("FrameLayout", line(400), {field("•••x", 400).with(&Node::password), eye})})}));
        QCOMPARE(std::ssize(page.inputs), 1);
        QVERIFY(page.inputs[0].password);
        QCOMPARE(page.inputs[0].clues.placeholder, "");
        QCOMPARE(actionList(page), {"enter button"});
    }

    void aPreferenceRowIsItsSwitch()
    {
        const Sketch state = toggle("Switch", "ON", {900, 340, 120, 80}, true).with(&Node::clickable, false);
        const Sketch row = group("LinearLayout", line(300, 160),
                                 {widget("TextView", {40, 320, 800, 50}, "Reminders"),
                                  widget("TextView", {40, 380, 800, 50}, "Every day"), state})
                               .tappable();
        const Page page = readPage(pageOf("Settings", {scrolling("RecyclerView", {row})}));
        QCOMPARE(inputLabels(page), {"Reminders"});
        QCOMPARE(page.inputs[0].control, Control::Switch);
        QCOMPARE(page.inputs[0].value, "true");
        QCOMPARE(actionList(page), {"scroll navigation"});
    }

    void captionsPartLooseRadioButtons()
    {
        Sketches content;
        for (int top = 300; const QString& caption : {QString("Smoker"), QString("Seat")}) {
            content.push_back(words(caption, top));
            for (int left = 40; const QString& option : {caption + " A", caption + " B"}) {
                content.push_back(toggle("RadioButton", "", {left, top + 60, 100, 100}, option == "Seat B"));
                content.push_back(widget("TextView", {left + 110, top + 85, 200, 50}, option));
                left += 400;
            }
            top += 220;
        }
        const Page page = readPage(pageOf("Book", content));
        QCOMPARE(inputLabels(page), QStringList({"Smoker", "Seat"}));
        QCOMPARE(optionLabels(page.inputs[1].options), QStringList({"Seat A", "Seat B"}));
        QCOMPARE(page.inputs[0].value, "");
        QCOMPARE(page.inputs[1].value, "Seat B");
    }

    void aSingleChoiceListIsAnInputOnlyIfSomethingConfirmsIt()
    {
        const Sketch list =
            group("ListView", line(300, 240),
                  {toggle("CheckedTextView", "Light", line(300), true), toggle("CheckedTextView", "Dark", line(420))});
        const Page confirmed = readPage(dialogOf("Theme", {list, button("Cancel", 600), button("OK", 750)}));
        QCOMPARE(inputLabels(confirmed), {"Theme"});
        QCOMPARE(optionLabels(confirmed.inputs[0].options), QStringList({"Light", "Dark"}));
        const Page closing = readPage(dialogOf("Theme", {list, button("Cancel", 600)}));
        QVERIFY(closing.inputs.empty());
        QCOMPARE(actionList(closing), QStringList({"tap button Light", "tap button Dark", "tap navigation Cancel"}));
    }

    void readsDropDownsAndTheirOptions()
    {
        const Sketch arrow = toggle("ImageButton", "", {920, 700, 120, 120}).described("Show dropdown menu");
        const Tree closed =
            pageOf("Order", {words("Size", 340), group("Spinner", line(400), {words("Small", 430)}).tappable(),
                             words("Colour", 640), group("FrameLayout", line(700), {field("Red", 700), arrow})});
        const Page page = readPage(closed);
        QCOMPARE(inputLabels(page), QStringList({"Size", "Colour"}));
        QVERIFY(page.inputs[0].control == Control::DropDown && page.inputs[1].control == Control::DropDown);
        QCOMPARE(page.inputs[0].value, "Small");
        const Tree opened =
            windowOf(line(520, 120), {group("ListView", line(520, 120), {words("Small", 520), words("Large", 580)})});
        QCOMPARE(optionLabels(readOptions(opened, closed)), QStringList({"Small", "Large"}));
        QVERIFY(readOptions(closed, closed).empty());
    }

    void aSlidersKeyIgnoresItsReading()
    {
        const auto at = [](int level) {
            return readPage(
                pageOf("Sound", {words("Volume " + QString::number(level), 340), widget("SeekBar", line(400))}));
        };
        QCOMPARE(at(3).inputs[0].kind, InputKind::Slider);
        QCOMPARE(inputKeys(at(3)), {"volume"});
        QCOMPARE(inputKeys(at(9)), {"volume"});
    }

    void numbersMakeOneInput_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("options");
        QTest::newRow("keypad") << 10 << "0 1 2 3 4 5 6 7 8 9";
        QTest::newRow("calendar") << 30 << "0 15 29";
    }

    void numbersMakeOneInput()
    {
        QFETCH(const int, count);
        QFETCH(const QString, options);
        Sketches keys;
        for (int key = 0; key < count; ++key) {
            keys.push_back(
                widget("Button", {40 + key % 5 * 200, 400 + key / 5 * 150, 200, 150}, QString::number(key)).tappable());
        }
        const Page page = readPage(pageOf("Choose", {group("GridLayout", line(400, 900), keys), button("OK", 1400)}));
        QCOMPARE(std::ssize(page.inputs), 1);
        QCOMPARE(optionLabels(page.inputs[0].options).join(' '), options);
        QCOMPARE(actionList(page), {"tap button OK"});
    }

    void readsAWheel()
    {
        const Page page = readPage(dialogOf(
            "Guests", {group("NumberPicker", line(300, 360), {button("1", 300), field("2", 420), button("3", 540)})}));
        QCOMPARE(std::ssize(page.inputs), 1);
        QCOMPARE(page.inputs[0].control, Control::Wheel);
        QCOMPARE(page.inputs[0].value, "2");
        QCOMPARE(optionLabels(page.inputs[0].options), QStringList({"1", "2", "3"}));
    }

    void aFieldThatTakesNoFocusIsTappedAndNotTyped()
    {
        const Page page = readPage(
            pageOf("Trip", {words("Date", 340), field("", 400).with(&Node::focusable, false), button("Save", 600)}));
        QVERIFY(!page.inputs[0].enabled);
        QCOMPARE(actionList(page), QStringList({"tap navigation Date", "tap button Save"}));
    }

    void tellsErrorsFromAdvice_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("id");
        QTest::addColumn<bool>("isNotice");
        for (const char* text : {"Passwords don’t match", "Must be 18 or over", "手机号格式不正确", "Correo no válido",
                                 "Campo obrigatório", "Ungültige Eingabe", "GEÇERSİZ e-posta"}) {
            QTest::newRow(text) << text << "text" << true;
        }
        QTest::newRow("by id") << "Nope" << "textinput_error" << true;
        QTest::newRow("helper") << "Must have 8 characters" << "textinput_helper_text" << false;
        QTest::newRow("legend") << "* Required" << "text" << false;
        QTest::newRow("advice") << "We send the receipt here" << "text" << false;
        QTest::newRow("legal") << "By joining you must accept our terms" << "text" << false;
    }

    void tellsErrorsFromAdvice()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, id);
        QFETCH(const bool, isNotice);
        const Page page = readPage(pageOf("Join", {words("Please enter your details", 250), field("", 400),
                                                   field("", 560), words(text, 685).id(id), field("", 780)}));
        QCOMPARE(std::ssize(page.notices), isNotice ? 1 : 0);
        QVERIFY(!isNotice || (page.notices[0].text == text && page.notices[0].input == 1));
        QCOMPARE(page.inputs[2].clues.label, "");
    }

    void noticesComeFromTheFieldOrNameIt()
    {
        Tree tree = pageOf("Join", {words("Name is required", 260), field("Name", 500), field("Age", 700)});
        tree.nodes.back().error = "Too young";
        const Page page = readPage(tree);
        QCOMPARE(std::ssize(page.notices), 2);
        QVERIFY(page.notices[0].text == "Too young" && page.notices[0].input == 1);
        QCOMPARE(page.notices[1].input, 0);
    }
};

ATLAS_TEST(InputsTest)
#include "InputsTest.moc"

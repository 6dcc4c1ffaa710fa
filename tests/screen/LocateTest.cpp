#include "screen/Locate.h"

#include "Sketch.h"
#include "support/Test.h"

using namespace atlas;
using namespace atlas::test;

class LocateTest : public QObject {
    Q_OBJECT

    using Found = std::vector<int>;

    static Page bareForm(const QStringList& texts, int top = 300)
    {
        Sketches fields;
        for (const QString& text : texts) {
            fields.push_back(field(text, top + 200 * static_cast<int>(fields.size())));
        }
        return readPage(pageOf("Address", {scrolling("ScrollView", fields)}));
    }

    static Page captionedForm(const QStringList& captions)
    {
        Sketches content;
        for (int top = 300; const QString& caption : captions) {
            content.push_back(words(caption, top));
            content.push_back(field("", top + 55).id("input"));
            top += 220;
        }
        return readPage(pageOf("Pay", content));
    }

private slots:
    void typedTextHidesPlaceholders()
    {
        const auto known = bareForm({"Name", "Street", "City"}).inputs;
        QCOMPARE(locateInputs(known, bareForm({"Ann", "1 High Road", "Oslo"})), Found({0, 1, 2}));
        QCOMPARE(locateInputs(known, bareForm({"", "", ""}, 380)), Found({0, 1, 2}));
    }

    void aScrollBringsNewFields()
    {
        const auto known = bareForm({"Name", "Street", "City"}).inputs;
        QCOMPARE(locateInputs(known, bareForm({"x", "City", "Pet"}, 270)), Found({-1, 0, 1}));
        QCOMPARE(locateInputs(known, bareForm({"Oslo", "Country", "Phone"}, 270)), Found({-1, -1, 0}));
    }

    void knownFieldsComeFromSeveralPositions()
    {
        auto known = bareForm({"Name", "Street", "City"}).inputs;
        const Page lower = bareForm({"City", "Country", "Phone"}, 270);
        known.insert(known.end(), lower.inputs.begin() + 1, lower.inputs.end());
        QCOMPARE(locateInputs(known, bareForm({"a", "b", "c"})), Found({0, 1, 2, -1, -1}));
        QCOMPARE(locateInputs(known, bareForm({"c", "d", "e"}, 270)), Found({-1, -1, 0, 1, 2}));
    }

    void fieldsWithOneIdComeAndGo()
    {
        const auto known = captionedForm({"Holder", "Card", "Note"}).inputs;
        QCOMPARE(locateInputs(known, captionedForm({"Holder", "IBAN", "Bank", "Note"})), Found({0, -1, 3}));
        QCOMPARE(locateInputs(known, captionedForm({"Note", "Holder"})), Found({1, -1, 0}));
    }

    void anActionIsNeverMistakenForAnotherInItsPlace()
    {
        const auto known =
            readPage(pageOf("Cart", {button("Pay $5.00", 300), button("Next", 500), button("Start", 700).id("fab")}))
                .actions;
        const Page later = readPage(
            pageOf("Cart", {button("Delete", 500), button("Pay $12.50", 900), button("Stop", 1100).id("fab")}));
        QCOMPARE(locateActions(known, later), Found({1, -1, 2, 3}));
    }
};

ATLAS_TEST(LocateTest)
#include "LocateTest.moc"
